"""The manual's examples run, and its links lead somewhere."""

import re

from rig import ROOT


def example(page):
    return re.search(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)[1]


def test_the_readmes_example_scores():
    names = {}
    exec(example("README.md"), names)
    assert "Score: 10" in names["game"].texts()


def test_the_apis_example_saves_a_picture(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(example("docs/python-api.md"), {})
    assert capsys.readouterr().out == "120 ['Score: 10', 'High score: 10']\n"
    assert (tmp_path / "snake.png").is_file()


def test_the_c4f_example_ends_at_the_right_edge(play):
    game = play(example("docs/c4f.md"))
    game.key_down("right")
    game.wait(2)
    assert (game.finished, game.frame) == (True, 100)


def test_every_link_has_its_file():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        prose = re.sub(r"(`+).*?\1", "", page.read_text(encoding="utf-8"), flags=re.S)
        for target in re.findall(r"\]\(([^)#]+)", prose):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_gymnasium_example_plays_an_episode():
    import quarters.gym  # noqa: F401  (pytest has imported quarters before Gymnasium)

    names = {}
    exec(example("docs/gymnasium.md"), names)
    assert names["info"] == {"is_success": False}


def test_the_example_of_a_library_shows_frames(play):
    game = play("pass")
    game.step()
    library = {"__builtins__": game._run._importer._libraries.builtins}
    exec(example("docs/extending.md"), library)
    library["flash"](255, 0, 0)
    assert (game.frame, game.screenshot().getpixel((5, 5))) == (1, (255, 0, 0))
