"""A program in a sub-folder finds what lies beside it, and what it names from the project's top."""

import os

import pytest

import quarters
from rig.command import quarters as command
from rig.media import beep, flag

FINDS = """
    import glob, os, pathlib, pygame, arcade, turtle
    import neighbour, shared, game.neighbour
    print(neighbour.NAME, shared.NAME)
    pygame.init()
    size = arcade.load_texture("images/ship.png").size
    for name in ("../art/sky.png", "Images/Ship.PNG"):
        print(pygame.image.load(name).get_size() == size)
    print(pygame.mixer.Sound("beep.wav").get_length() > 0, arcade.load_tilemap("level.json").width)
    print(open("words.txt").read(), open("README.txt").read(), open("game/words.txt").read())
    print(pathlib.Path("words.txt").read_text(), pathlib.Path("images/ship.png").is_file())
    print(os.listdir("images"), os.path.exists("images/ship.png"), os.path.getsize("words.txt"))
    print(glob.glob("*.wav"), glob.glob("images/*"), [*map(str, pathlib.Path().glob("*.wav"))])
    print([each.name for each in pathlib.Path("images").iterdir()], "beep.wav" in os.listdir())
    print([each.as_posix() for each in pathlib.Path().glob("images/*")])
    walked = [name for _, _, names in os.walk(".") for name in names]
    print(len(list(pathlib.Path().rglob("*.wav"))), walked.count("beep.wav"))
    with open("words.txt", "a") as old, open("images/new.txt", "w") as new:
        old.write("!"), new.write("new")
    print(open("game/words.txt").read(), open("game/images/new.txt").read())
    print("end")
    """
MAP = """{"type": "map", "version": "1.10", "tiledversion": "1.10.2", "orientation": "orthogonal",
    "renderorder": "right-down", "width": 3, "height": 1, "tilewidth": 8, "tileheight": 8,
    "infinite": false, "nextlayerid": 1, "nextobjectid": 1, "layers": [], "tilesets": []}"""


@pytest.fixture
def start(project, cleanup):
    def started(source, files):
        folder = project("", {"game/play.py": source, **files})
        game = cleanup.enter_context(quarters.start(folder, entry="game/play.py"))
        game.wait(1)
        return game

    return started


@pytest.mark.parametrize("host", ["headless", "in_window", "in_browser"])
def test_it_finds_the_files_beside_it_and_those_at_the_top(host, project, request):
    files = {
        "README.txt": "top",
        "shared.py": "NAME = 'shared'",
        "art/sky.png": flag(),
        "game/play.py": FINDS,
        "game/neighbour.py": "NAME = 'neighbour'",
        "game/words.txt": "beside",
        "game/beep.wav": beep(0.1),
        "game/level.json": MAP,
        "game/images/ship.png": flag(),
    }
    words = project("", files), "--entry", "game/play.py"
    if host == "headless":
        done = command("run", *words, "--headless", "--frames", 1)
        output = done.stdout + done.stderr
    else:
        game = request.getfixturevalue(host)(*words)
        game.until(lambda: "end" in game.output().split() or "rror" in game.messages())
        output = game.output() + game.messages()
    assert output.splitlines()[:12] == [
        "neighbour shared",
        "True",
        "True",
        "True 3",
        "beside top beside",
        "beside True",
        "['ship.png'] True 6",
        "['beep.wav'] ['images/ship.png'] ['beep.wav']",
        "['ship.png'] True",
        "['images/ship.png']",
        "1 1",
        "beside! new",
    ]


def test_a_neighbour_is_evidence_of_the_dialect(start):
    assert start("import old\nprint(7 / 2)", {"game/old.py": "print 'hi'"}).output == "hi\n3\n"


def test_of_two_files_the_one_at_the_top_counts_and_the_learner_is_told(start, capsys):
    files = {"high.txt": "70", "game/high.txt": "0", "rules.py": "N = 1", "game/rules.py": "N = 2"}
    game = start("import rules\nprint(open('high.txt').read(), rules.N)", files)
    assert game.output == "70 1\n"
    told = capsys.readouterr().err
    assert "game/high.txt" in told
    assert "game/rules.py" in told


@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("from game import LIVES; print(LIVES)", "game\n3\n"),
        ("import game; print(game.LIVES)", "game\n3\n"),
        ("from game.game import LIVES; print(LIVES)", "game\n3\n"),
        ("from game import level; print(level.SIZE)", "9\n"),
        ("import level, os; print(os.path.relpath(level.__file__))", f"game{os.sep}level.py\n"),
    ],
)
def test_a_neighbour_may_have_the_name_of_its_folder(start, source, output):
    files = {"game/game.py": "LIVES = 3; print('game')", "game/level.py": "SIZE = 9"}
    assert start(source, files).output == output


def test_a_program_with_the_name_of_its_folder_runs_once(project):
    folder = project("", {"pong/pong.py": "print(1)\nimport pong.ball", "pong/ball.py": "print(2)"})
    with quarters.start(folder, entry="pong/pong.py") as game:
        game.wait(1)
    assert game.output == "1\n2\n"
