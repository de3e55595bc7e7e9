"""Pygame Zero as checks, recordings and exports see it."""

import json
from contextlib import closing

import pytest

import quarters
from quarters.checking.player import Player
from quarters.core.settings import Settings
from quarters.drivers.game import Game
from quarters.drivers.remote.server import GameServer
from quarters.drivers.sandbox.sandbox import Sandbox
from quarters.project.project import open_project
from quarters.project.touch_keys import touch_keys
from quarters.recordings.fields import from_fields, to_fields
from quarters.recordings.file import load
from quarters.recordings.variables import Variables
from quarters.recordings.watching import rectangles_of, values_of
from quarters.site.packing import needed_by
from quarters.site.vocabulary import vocabulary
from rig.broken import png, wav
from rig.command import quarters as command

ART = {"images/alien.png": png(20, 10), "sounds/eep.wav": wav(1)}
FROM_MU = """
    import random
    WIDTH, HEIGHT = 200, 100
    alien = Actor("alien", (50, 50))
    alien.lives = 3

    def draw():
        screen.fill("navy")
        alien.draw()
        screen.draw.text(f"Lives: {alien.lives}", (0, 0))

    def update():
        if keyboard.right:
            alien.x += 2

    def on_mouse_down(pos):
        if alien.collidepoint(pos):
            alien.lives -= 1
            sounds.eep.play()
            animate(alien, y=random.randrange(90), duration=0.1)
    """
NOTICE = "This looks like a Pygame Zero program"


def test_a_program_from_mu_is_announced_played_and_seen(play, capsys):
    game = play(FROM_MU, ART)
    game.key_down("right")
    game.step(5)
    game.click(60, 50)
    game.step()
    assert game.eval("alien.x, alien.lives") == (62, 2)
    assert (game.size, game.texts(), game.sounds()) == ((200, 100), ["Lives: 2"], ["eep.wav"])
    assert [(each.x, each.width) for each in game.drawn() if each.file == "alien.png"] == [(62, 20)]
    assert capsys.readouterr().err.count(NOTICE) == 1


@pytest.mark.parametrize(
    ("first", "last", "name"),
    [("import pgzrun", "pgzrun.go()", "__main__"), ("# quarters: pgzero=yes", "", "main")],
)
def test_nothing_is_announced_unless_it_was_guessed(play, capsys, first, last, name):
    game = play(f"{first}\ndef update():\n    print(__name__, __file__[-7:])\n{last}")
    game.step()
    assert (game.output, capsys.readouterr().err) == (f"{name} main.py\n", "")


def test_the_first_line_can_refuse_it(play):
    game = play("# quarters: pgzero=no\ndef draw():\n    screen.clear()\nprint('plain')")
    game.step()
    assert (game.output, game.finished, game.size) == ("plain\n", True, (0, 0))
    with pytest.raises(ValueError, match=r'pgzero=yes, pgzero=no.*not "pgzero=maybe"'):
        play("# quarters: pgzero=maybe")


@pytest.mark.parametrize("last", ["", "pgzrun.go()"])
def test_other_files_and_the_standard_library_find_the_running_module(prints, last):
    source = """
        from __future__ import annotations
        import dataclasses, pgzrun, pickle, rules
        @dataclasses.dataclass
        class Score:
            points: int
        def on_key_down(): pass
        best = pickle.loads(pickle.dumps(Score(7)))
        clock.schedule(rules.tell, 1)
        """
    rules = "def tell():\n    import main\n    print(main.best)\n    main.exit()"
    assert prints(source + last, {"rules.py": rules}) == ["Score(points=7)"]


def test_an_add_on_finds_the_screen_under_the_name_that_the_original_gives_the_program(play):
    add_on = "import sys\ndef draw(): print(sys.modules['pgzero.builtins'].screen.width)"
    game = play("from pgzadd import *\nWIDTH = 70", {"pgzadd.py": add_on})
    game.step()
    assert game.output == "70\n"


@pytest.mark.parametrize(
    "start",
    [
        "import os; os.system('pgzrun game.py')",
        "import subprocess, sys; subprocess.run([sys.executable, '-m', 'pgzero', 'game.py'])",
        "import sys, pgzero.runner; sys.argv = ['', 'game.py']; pgzero.runner.main()",
    ],
)
def test_a_launcher_starts_a_game(play, start):
    game = play(start, {"game.py": FROM_MU, **ART})
    game.step(3)
    assert game.texts() == ["Lives: 3"]


def test_a_still_picture_has_frames_and_a_headless_run_of_it_ends(play, project):
    source = "def draw():\n    screen.clear()\n    print('drawn')\ndef on_key_down(): pass"
    game = play(source)
    game.step(10)
    game.tap("a")
    game.step(10)
    assert (game.frame, game.output) == (20, "drawn\n" * 2)
    timed = source + "\ndef ring(): print('ring')\nclock.schedule(ring, 2)"
    assert command("run", project(timed), "--headless").stdout == "drawn\nring\ndrawn\n"


def test_a_text_with_effects_is_one_text_and_needs_no_numpy(play):
    game = play("""
        import sys
        def draw():
            screen.draw.text("a", (0, 0), owidth=2, color="red")
            screen.draw.text("b", (50, 0), shadow=(1, 1), color="red", alpha=0.5)
            screen.draw.text("c", (100, 0), gcolor="blue", color="red", angle=30)
            screen.draw.text("unseen", (150, 0), alpha=0)
            screen.draw.textbox("d e", (0, 100, 50, 200), color="red")
            tone.play("A4", 0.1)
        """)
    game.step()
    assert game.texts() == list("abcde")
    assert [(each.text, each.color) for each in game.drawn()] == [(x, (255, 0, 0)) for x in "abcde"]
    assert game.sounds() == ["tone A4"]
    assert not {"numpy", "threading"} & set(game.eval("list(sys.modules.maps[0])"))


def test_an_error_under_the_clock_is_explained_and_the_game_goes_on(play, capsys):
    game = play("import pgzrun\ndef f():\n    scroe\nclock.schedule_interval(f, 0.1)\npgzrun.go()")
    game.wait(1)
    said = capsys.readouterr().err
    assert said.startswith("main.py, line 3: Python does not know the name scroe")
    assert (said.count("NameError"), game.finished) == (1, False)


def test_names_that_are_meant_get_no_hint(play, capsys):
    game = play("""
        import pgzrun
        TILE, width = 3, 4
        def drop(): return TILE * width
        def on_click(): pass
        class Coin:
            def update(self): pass
            def on_key_down(self): pass
        clock.schedule(Coin().update, 0.1)
        handlers = [drop, on_click]
        pgzrun.go()
        """)
    game.wait(1)
    assert (game.output, capsys.readouterr().err) == ("", "")


def test_a_file_is_found_as_on_windows(play):
    source = r"def draw(): screen.blit('hero\\walk', (0, 0))"
    game = play(source, {"Images/Hero/Walk.PNG": png(3, 3)})
    game.step()
    assert [each.width for each in game.drawn()] == [3]


def test_watch_shows_an_actor_and_its_box(project):
    source = FROM_MU + "class Rock(Actor): pass\n    rocks = [Rock('alien')]"
    with Game(open_project(project(source, ART)), Settings()) as game:
        game.step()
        variables = Variables(game._run)
        values, boxes = values_of(variables, []), rectangles_of(variables, [])
    assert {name: value for name, value in values.items() if name.startswith("alien")} == {
        "alien.x": 50, "alien.y": 50, "alien.angle": 0, "alien.image": "'alien'", "alien.lives": 3,
    }  # fmt: skip
    assert values["rocks[0].x"] == 10
    assert boxes == [[40, 45, 60, 45, 60, 55, 40, 55], [0, 0, 20, 0, 20, 10, 0, 10]]


def test_a_recording_replays_and_keeps_how_it_was_started(project, tmp_path):
    path = tmp_path / "run.qrec"
    with quarters.start(project(FROM_MU, ART), record=path) as game:
        game.click(50, 50)
        game.key_down("right")
        game.wait(0.5)
    result = command("replay", path, "--headless")
    assert (result.returncode, NOTICE in result.stderr) == (0, False), result.stderr
    recording = load(path)
    fields = json.loads(json.dumps(to_fields(recording)))
    assert fields["settings"].pop("runner") == "pgzero"
    assert from_fields(fields, recording.project.files).settings.runner == ""  # an older one
    fields["settings"]["runner"] = "os"
    with pytest.raises(ValueError):
        from_fields(fields, recording.project.files)


BESIDE = [
    "images/alien.png", "images/walkLeft1.png", "images/Run2.png", "images/ui/heart.gif",
    "images/IMG_2041.JPG", "images/notes.txt", "images/.hidden.png", "images/scan.webp",
    "sounds/eep.wav", "sounds/hit1.ogg", "sounds/call.mp3", "music/theme.mp3", "music/other.mp3",
    "fonts/pixel.ttf", "fonts/other.ttf", "diary.png", "images/b3.png", "images/passport_scan.jpg",
    "images/20240131_1200.jpg",
]  # fmt: skip


@pytest.mark.parametrize(
    ("code", "taken"),
    [
        ("", ""),
        ("a = Actor('alien'); a.image = 'run2'", "images/Run2.png images/alien.png"),
        ("screen.blit(images.ui.heart, (0, 0))", "images/ui/heart.gif"),
        ("Actor('scan.webp')", "images/scan.webp"),
        ("Actor(f'walk{n}')", "images/walkLeft1.png images/b3.png"),
        ("a.image = 'run' + n", "images/Run2.png images/b3.png"),
        ("a.image = 'ui/' + name", "images/ui/heart.gif images/b3.png"),
        ("class Alien(Actor): pass", "images/alien.png images/b3.png"),
        ("sounds.eep.play(); music.play('theme')", "music/theme.mp3 sounds/eep.wav"),
        ("getattr(sounds, 'hit' + n).play()", "sounds/hit1.ogg"),
        ("for track in ['theme']: music.play(track)", "music/theme.mp3"),
        ("screen.draw.text('a', p, fontname='pixel')", "fonts/pixel.ttf"),
    ],
)  # fmt: skip
def test_a_lone_file_takes_only_what_it_could_load(project, code, taken):
    folder = project(f"def draw():\n    screen.clear()\n    {code}", dict.fromkeys(BESIDE, b""))
    assert set(open_project(folder / "main.py").files) == {*taken.split(), "main.py"}


def test_another_kind_of_program_takes_nothing_from_those_folders(project):
    folder = project("import turtle\nActor(name), 'alien'", dict.fromkeys(BESIDE, b""))
    assert list(open_project(folder / "main.py").files) == ["main.py"]


def test_one_file_gets_both_libraries_only_for_such_a_program():
    def zips(source):
        return {name[7:-4] for name in needed_by({"a.py": source}) if name.endswith(".zip")}

    plain = zips(b"def draw(): pass")
    assert zips(b"def draw(): screen.clear()") - plain == {"pgzero", "pygame"}
    assert zips(b"import pygame") - plain == {"pygame"}


@pytest.mark.long
def test_a_check_sees_the_same_in_the_sandbox(project):
    def seen(submission):
        with closing(Player(submission)) as play:
            game = play()
            game.click(50, 50)
            game.wait(1)
            return game.eval("alien.lives, alien.y"), game.texts(), game.drawn(), game.sounds()

    files = open_project(project(FROM_MU, ART))
    with closing(Sandbox(files, "en")) as sandbox:
        inside = seen(GameServer(sandbox, files, "en"))
    assert inside == seen(files) and inside[1] == ["Lives: 2"]


def test_touch_keys():
    source = b"keyboard.left, keyboard[keys.RIGHT], key == keys.SPACE, keyboard.k_1, keys.pop()"
    keys = touch_keys({"a.py": source})
    assert keys == {"left": ["left", "right"], "middle": [], "right": ["space", "1"]}


def test_the_editor_knows_what_pygame_zero_makes_up():
    scopes = vocabulary("pgzero")

    def after(*chain):
        scope = scopes["pgzero.suggested"]
        for name in chain:
            scope = scopes[scope[name]["is"]]
        return scope

    assert {"screen", "Actor", "animate", "Rect", "tone"} <= set(after())
    assert after("screen", "draw")["filled_circle"]["parameters"] == ["pos", "radius", "color"]
    assert "fontsize=None" in after("screen", "draw")["text"]["parameters"]
    assert {"colliderect", "left", "angle", "draw"} <= set(after("Actor"))
    assert "space" in after("keyboard") and "SPACE" in after("keys")
    assert "schedule" in after("clock") and "play_once" in after("music")
    assert "go" in scopes["pgzero"]
