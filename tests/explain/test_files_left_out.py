"""A file that is there, but not in the run's copy, is named as such, with the way to get it."""

import pytest

import quarters

FILES = {
    "pong/words.txt": "ball",
    "pong/art/ship.gif": "",
    "pong/rules.py": "",
    "above.txt": "sky",
    "pong/.token": "",
}


def failure_of(program, **options):
    with quarters.start(program, **options) as game, pytest.raises(quarters.ProgramError) as error:
        game.wait(1)
    return str(error.value)


@pytest.mark.parametrize(
    ("source", "name", "folder", "entry"),
    [
        ("open('txt.sdrow'[::-1])", "words.txt", "pong", "play.py"),
        ("open(__file__[:-7] + 'TXT.SDROW'[::-1])", "words.txt", "pong", "play.py"),
        ("import os; os.listdir('tra'[::-1])", "art", "pong", "play.py"),
        ("__import__('selur'[::-1])", "rules.py", "pong", "play.py"),
        ("open('txt.evoba/..'[::-1])", "above.txt", "game", "pong/play.py"),
    ],
)
def test_the_advice_is_a_folder_of_its_own_and_works(project, source, name, folder, entry):
    top = project("", {**FILES, "pong/play.py": source})
    report = failure_of(top / "pong" / "play.py")
    assert report.startswith(f"play.py, line 1: {name} is on this computer, but")
    assert "Move the program and what it needs into a folder of their own" in report
    with quarters.start(top if folder == "game" else top / folder, entry=entry) as game:
        game.wait(1)
        assert game.finished


def test_a_picture_that_a_library_misses_is_named_too(project):
    source = "import turtle; turtle.bgpic('fig.pihs/tra'[::-1])"
    top = project("", {**FILES, "pong/play.py": source})
    assert "art/ship.gif is on this computer" in failure_of(top / "pong" / "play.py")


@pytest.mark.parametrize(
    "source", ["open('.token')", "import os; os.remove('words.txt'); open('words.txt')"]
)
def test_the_folder_is_not_advised_where_it_would_not_help(project, source):
    top = project("", {**FILES, "pong/play.py": source})
    assert "There is no file named" in failure_of(top / "pong", entry="play.py")
