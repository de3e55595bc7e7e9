import codecs
import unicodedata

import pytest

from quarters.project import project as projects
from quarters.project.project import open_project


def test_a_lone_file_takes_only_what_it_mentions(project):
    mentioned = [
        "rules.py", "pack/deep.py", "Words.TXT", "art/a.png", "card7.gif", "boom.wav",
        "rock2.png", "level.txt",
    ]  # fmt: skip
    others = [
        "other.py",
        "taxes.pdf",
        "holiday.png",
        "photos/1.png",
        "art/.hidden",
        "art/b.png",
        "commented.txt",
    ]
    source = """
        import rules  # see "commented.txt"
        load("words.txt", f"{HERE}/art/a.png", f"card{n}.gif", "rock" + str(n) + ".png")
        for name in ["boom"]:
            load("%s.wav" % name, "{}: {}".format(1, 2), "*", ".", "..")
        """
    files = {
        **dict.fromkeys(mentioned + others, ""),
        "rules.py": "from pack import deep\n'level.txt'",
    }
    found = open_project(project(source, files) / "main.py")
    assert sorted(found.files) == sorted(["main.py", *mentioned])


def test_a_lone_file_takes_what_its_maps_name(project):
    files = {
        "maps/one.tmx": '<map><tileset firstgid="1" source="../rock &amp; ice.tsx"/></map>',
        "rock & ice.tsx": '<tileset><image source="tiles/rock.png"/></tileset>',
        "maps/two.json": r'{"layers": [{"image": "..\/h\u00f6hle.png", "name": "taxes"}]}',
        **dict.fromkeys(("tiles/rock.png", "höhle.png", "taxes"), ""),
    }
    found = open_project(project("load('maps/one.tmx', 'maps/two.json')", files) / "main.py")
    assert set(found.files) == {"main.py", *files} - {"taxes"}


def test_a_library_in_a_folder_above_is_not_taken(project):
    folder = project("", {"pyglet/__init__.py": "", "games/pong.py": "import pyglet"})
    assert list(open_project(folder / "games" / "pong.py").files) == ["pong.py"]


def test_a_folder_is_taken_without_tools_and_links_that_lead_out(project, tmp_path):
    folder = project("", {"a/b.png": "", ".git/config": "", "env/pyvenv.cfg": "", "env/x.py": ""})
    (tmp_path / "secret.txt").write_text("")
    (folder / "link.txt").symlink_to(tmp_path / "secret.txt")
    (folder / "up").symlink_to(tmp_path)
    assert sorted(open_project(folder).files) == ["a/b.png", "main.py"]


def test_a_folder_without_one_clear_program_lists_the_choices(project):
    folder = project("", {"pong.py": ""})
    (folder / "main.py").rename(folder / "snake.py")
    with pytest.raises(ValueError, match=r"pong\.py, snake\.py"):
        open_project(folder)
    (folder / "pong.py").unlink()
    assert open_project(folder).entry == "snake.py"


def test_too_many_files_are_refused(project, monkeypatch):
    monkeypatch.setattr(projects, "MOST_FILES", 2)
    with pytest.raises(ValueError, match="more than 2 files"):
        open_project(project("", {"a": "", "b": ""}))


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + "x = 1\r\nprint('Grüße')\r\n".encode(),
        "x = 1\rprint('Grüße')".encode("utf-16"),
        "#!/usr/bin/python\n# -*- coding: latin-1 -*-\nprint('Grüße')".encode("latin-1"),
    ],
)
def test_a_source_is_read_as_it_was_saved(prints, data):
    assert prints(data) == ["Grüße"]


def test_a_file_is_found_by_the_name_it_has_on_another_system(prints):
    files = {unicodedata.normalize("NFD", "Dữ liệu/Điểm.txt"): "9"}
    assert prints(r"print(open('dữ liệu\\điểm.TXT').read())", files) == ["9"]


def test_a_folder_of_ones_own_outranks_a_game_of_the_same_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "snake").mkdir()
    assert open_project("snake").game == "snake"
    (tmp_path / "snake" / "mine.py").write_text("")
    assert (open_project("snake").entry, open_project("snake").game) == ("mine.py", None)
