"""The manual's examples run, and its links lead somewhere."""

import importlib
import json
import re

import pytest

from buildkit import reference
from buildkit.declarations import offered
from quarters.checking.exercise import BUILT_IN
from quarters.cli import COMMANDS, main
from quarters.core.messages import LANGUAGES
from quarters.project.installed import OFFERED
from rig import ROOT

PAGES = (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def example(page):
    return re.search(r"```python\n(.*?)```", text_of(page), re.S)[1]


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


def test_every_link_has_its_file_and_heading():
    for page in PAGES:
        prose = re.sub(r"(`+).*?\1", "", text_of(page), flags=re.S)
        for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)", prose):
            target = page.parent / (file or page.name)
            assert target.exists(), f"{page.name}: {file}"
            headings = re.findall(r"^#+ (.*)", text_of(target).lower(), re.M) if anchor else [""]
            anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
            assert anchor in anchors, f"{page.name}: {file}#{anchor}"


def test_the_readme_lists_every_page():
    assert [each.name for each in PAGES[1:] if f"/{each.name})" not in text_of(PAGES[0])] == []


def test_the_manuals_commands_are_understood(monkeypatch):
    for name in COMMANDS:
        module = importlib.import_module(f"quarters.cli.{name}")
        monkeypatch.setattr(module, "execute", lambda options: options.command)
    lines = re.findall(r"^quarters ([^#\n\[]+)(?:#|$)", "".join(map(text_of, PAGES)), re.M)
    commands = [line.split() for line in lines if not line.startswith("-")]
    assert {main(words) for words in commands} == set(COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_in_the_manual(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    options = set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) - {"--help"}
    assert options <= set(re.findall(r"--[a-z-]+", "".join(map(text_of, PAGES))))


def test_the_readmes_headless_command_saves_a_picture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(re.search("^quarters (.*--headless.*)", text_of("README.md"), re.M)[1].split()) == 0
    assert (tmp_path / "snake.png").is_file()


def test_the_teachers_table_has_the_exercises():
    assert (
        tuple(re.findall(r"^\| `([\w-]+/[\w-]+)`", text_of("docs/teachers.md"), re.M)) == BUILT_IN
    )


def test_the_lists_that_extending_names_agree():
    assert (tuple(offered()), reference.LANGUAGES) == (OFFERED, LANGUAGES)
    assert tuple(json.loads(text_of("web/generated/starters.json"))) == OFFERED


def test_the_gymnasium_example_plays_an_episode():
    import quarters.gym  # noqa: F401  (pytest has imported quarters before Gymnasium)

    names = {}
    exec(example("docs/gymnasium.md"), names)
    assert names["info"] == {"is_success": False}


def test_the_example_of_a_library_shows_frames(play):
    game = play("pass")
    game.step()
    library = {"__builtins__": game._run._interpreter.importer._libraries.builtins}
    exec(example("docs/extending.md"), library)
    library["flash"](255, 0, 0)
    assert (game.frame, game.screenshot().getpixel((5, 5))) == (1, (255, 0, 0))


@pytest.mark.parametrize("page", ["docs/architecture.md", "docs/developing.md"])
def test_the_source_files_that_the_developers_pages_name_exist(page):
    named = re.findall(r"`([\w./-]+/[\w.-]+\.(?:py|ts))`", text_of(page))
    tops = ROOT, ROOT / "src" / "quarters", ROOT / "web" / "src"
    assert named
    assert [name for name in named if not any((top / name).exists() for top in tops)] == []
