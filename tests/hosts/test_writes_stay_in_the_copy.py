"""A run on a copy changes no real file, whatever it calls it, and reads back what it wrote."""

import shelve
import shutil
import sqlite3
import sys
import textwrap
import threading

import pytest

import quarters
from rig.command import quarters as command
from rig.media import flag

PRELUDE = """
import codecs, glob, gzip, io, os, shutil, sys, tempfile
from pathlib import Path
os.chdir({start!r})
def at(name): return {prefix!r} + name
def show(name): print(repr(open(at(name)).read()))
def ls(name=""): print(sorted(os.listdir(at(name))))
def fails(call, *names):
    try: call(*map(at, names))
    except OSError as error: print(type(error).__name__)
"""
# Each is run by plain Python too, which says what it must print.
STORIES = {
    "write": "open(at('high.txt'), 'w').write('60'); show('high.txt')",
    "append": "open(at('high.txt'), 'a').write('0'); show('high.txt')",
    "update": "open(at('high.txt'), 'r+b').write(b'9'); show('high.txt')",
    "create": "open(at('saves/new.txt'), 'x').write('1'); show('saves/new.txt')",
    "no folder": "fails(lambda name: open(name, 'w'), 'none/new.txt')",
    "pathlib": """
        path = Path(at('saves/new.txt'))
        path.write_text('5'); path.touch(); path.rename(at('moved.txt'))
        print(path.exists(), Path(at('moved.txt')).read_text(), os.path.getsize(at('moved.txt')))
        """,
    "io and codecs": """
        io.open(at('high.txt'), 'a').write('1')
        with codecs.open(at('high.txt'), 'a', 'utf-8') as file: file.write('2')
        print(codecs.open(at('high.txt'), 'r', 'utf-8').read())
        """,
    "os.open": """
        os.write(os.open(at('high.txt'), os.O_WRONLY | os.O_APPEND), b'7'); show('high.txt')
        """,
    "full folder": "fails(os.rmdir, 'saves'); open(at('saves/1.txt'), 'a'); show('saves/1.txt')",
    "truncate": "os.truncate(at('high.txt'), 1); os.chmod(at('high.txt'), 0o600); show('high.txt')",
    "remove": """
        os.remove(at('high.txt'))
        print(os.path.exists(at('high.txt'))); fails(open, 'high.txt'); fails(os.remove, 'high.txt')
        open(at('high.txt'), 'a').write('1'); show('high.txt')
        """,
    "replace": """
        open(at('draft'), 'w').write('70'); os.replace(at('draft'), at('high.txt'))
        show('high.txt'); fails(open, 'draft')
        """,
    "rename a folder": "os.rename(at('saves'), at('old')); show('old/1.txt'); fails(ls, 'saves')",
    "folders": """
        os.makedirs(at('a/b')); os.makedirs(at('saves'), exist_ok=True); fails(os.rmdir, 'saves')
        os.chdir(at('a/b')); open('c', 'w').write('3'); print(os.listdir('..'), open('c').read())
        """,
    "rmtree": "shutil.rmtree(at('saves')); os.mkdir(at('saves')); ls('saves')",
    "shutil": """
        shutil.copy2(__file__, at('saves/main.py'))
        shutil.move(at('high.txt'), at('saves/2.txt'))
        show('saves/2.txt'); print(os.path.isfile(at('saves/main.py')))
        """,
    "sqlite3": """
        import sqlite3
        with sqlite3.connect(at('high.db')) as base: base.execute('insert into best values (60)')
        print(list(sqlite3.connect(at('high.db')).execute('select * from best')))
        sqlite3.connect(f'file:{at("high.db")}?mode=rw', uri=True).execute('drop table best')
        """,
    "shelve": """
        import shelve
        with shelve.open(at('shelf')) as shelf: shelf['best'] += 20
        with shelve.open(at('shelf'), 'r') as shelf: print(dict(shelf))
        """,
    "archives": """
        import bz2, tarfile
        for module in (gzip, bz2):
            with module.open(at('packed'), 'wt') as file: file.write('8')
            print(module.open(at('packed'), 'rt').read())
        tarfile.open(at('all.tar'), 'w').close(); print(os.path.exists(at('all.tar')))
        """,
    "tempfile": """
        with tempfile.NamedTemporaryFile('w', dir=at('saves')) as file:
            file.write('4'); file.flush(); print(open(file.name).read())
        with tempfile.TemporaryDirectory(dir=at('saves')) as name: open(name + '/x', 'w').close()
        print(os.path.exists(name), open(os.devnull, 'w').write('x'))
        """,
}
# A relative name finds only what is in the copy, until the program changes it.
OF_REAL_FOLDERS = {
    "listing": """
        open(at('saves/2.txt'), 'w').close(); open(at('saves/3.txt'), 'w').close(); ls('saves')
        os.remove(at('saves/1.txt')); fails(os.mkdir, 'saves'); ls()
        print(sorted(map(os.path.basename, glob.glob(at('saves/*')))))
        print(sorted(path.name for path in Path(at('')).rglob('*.txt')))
        fails(lambda name: open(name, 'x'), 'high.txt')
        """,
    "one file by two names": """
        own = at('pupils/game/own.txt')
        open(own, 'w').write('1'); open(os.path.dirname(__file__) + '/own.txt', 'a').write('2')
        print(open(own).read())
        """,
    "link": "open(at('link'), 'a').write('1'); os.remove(at('link')); show('high.txt')",
    "into a folder": "shutil.copy(__file__, at('saves')); ls('saves')",
}


@pytest.fixture(autouse=True)
def copies_in_tmp_path(tmp_path, monkeypatch):
    """So that nothing is harmed if `../../` does lead out of a copy."""
    folder = tmp_path / "temporary" / "files"
    folder.mkdir(parents=True)
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))


def plant(home, source):
    """The program lies in home/pupils/game."""
    folder = home / "pupils" / "game"
    folder.mkdir(parents=True)
    (folder / "main.py").write_text(source)
    (home / "saves").mkdir()
    (home / "saves" / "1.txt").write_text("one")
    (home / "high.txt").write_text("40")
    (home / "link").symlink_to(home / "high.txt")
    base = sqlite3.connect(home / "high.db")
    base.executescript("create table best (score); insert into best values (40)")
    base.close()
    with shelve.open(str(home / "shelf")) as shelf:
        shelf["best"] = 40
    return folder


def contents(home):
    return {
        path: (path.is_file() and path.read_bytes(), path.stat().st_mode)
        for path in home.rglob("*")
    }


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::ResourceWarning")
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize(
    ("story", "way"),
    [
        *((story, way) for story in STORIES for way in ("absolute", "upwards", "after chdir")),
        *((story, way) for story in OF_REAL_FOLDERS for way in ("absolute", "after chdir")),
    ],
)
def test_a_program_sees_what_python_would_show_and_changes_nothing(tmp_path, story, way):
    def planted(home):
        start, prefix = {
            "absolute": (".", f"{home}/"),
            "upwards": (".", "../../"),
            "after chdir": (str(home), "./"),
        }[way]
        told = textwrap.dedent({**STORIES, **OF_REAL_FOLDERS}[story])
        return plant(home, PRELUDE.format(start=start, prefix=prefix) + told)

    folder = planted(tmp_path / "python")
    python = command("-S", folder / "main.py", cwd=folder, command=[sys.executable])
    assert python.stderr == ""
    folder = planted(tmp_path / "ours")
    before = contents(tmp_path / "ours")
    with quarters.start(folder) as game:
        game.wait(1)
    assert contents(tmp_path / "ours") == before
    assert game.output == python.stdout


def test_pictures_are_saved_in_the_copy(prints, tmp_path):
    source = f"""
        import os, pygame, simplegui
        from PIL import Image
        os.chdir({str(tmp_path)!r})
        pygame.image.save(pygame.Surface((3, 2)), "a.png")
        simplegui.create_frame("", 5, 4).download_canvas_image("b.png")
        Image.new("RGB", (7, 6)).save("c.png")
        for name in "abc":
            print(pygame.image.load(name + ".png").get_size())
        """
    assert prints(source) == ["(3, 2)", "(5, 4)", "(7, 6)"]
    assert list(tmp_path.glob("*.png")) == []


def test_a_recording_is_saved_and_its_replay_changes_nothing_either(project, tmp_path):
    high = tmp_path / "high.txt"
    high.write_text("40")
    folder = project(f"open({str(high)!r}, 'a').write('0'); print(open({str(high)!r}).read())")
    assert command("run", folder, "--headless", "--record", tmp_path / "a.qrec").stdout == "400\n"
    assert command("replay", tmp_path / "a.qrec", "--headless").returncode == 0
    assert high.read_text() == "40"


def test_a_download_is_kept_in_the_real_cache(project, web, in_window, tmp_path):
    """A zip has no folder, so it runs on a copy even in a window."""
    web.files["/a.png"] = flag()
    folder = project(f"import simplegui; simplegui.load_image('{web.url}/a.png')")
    assert in_window(shutil.make_archive(str(folder), "zip", folder)).status() == 0
    assert [path.read_bytes() for path in tmp_path.glob("home/quarters/downloads/*")] == [flag()]


def test_a_game_is_guarded_until_it_closes_and_then_python_is_as_it_was(project, tmp_path):
    folder = project("open(input(), 'w').close()")
    driver = f"""
        import os, quarters
        real = open, os.remove
        first, second = (quarters.start({str(folder)!r}) for _ in "12")
        first.close()
        second.answer({str(tmp_path / "high.txt")!r})
        second.wait(1)
        second.close()
        print(real == (open, os.remove))
        """
    assert command("-c", textwrap.dedent(driver), command=[sys.executable]).stdout == "True\n"
    assert not (tmp_path / "high.txt").exists()


def test_the_drivers_own_files_are_real(play, tmp_path):
    game = play("import turtle\nwhile True: turtle.forward(1)")
    game.step()
    (tmp_path / "between.txt").write_text("1")
    meanwhile = threading.Thread(target=(tmp_path / "meanwhile.txt").write_text, args=("2",))
    game.eval("globals()")["meanwhile"] = meanwhile
    game.eval("meanwhile.start(), meanwhile.join()")
    game.close()
    assert [path.read_text() for path in sorted(tmp_path.glob("*.txt"))] == ["1", "2"]
