"""Threads, asyncio, pickles and other programs, beside plain Python and beneath a game."""

import os
import pickle
import subprocess
import sys

import pytest

import quarters
from rig.command import quarters as command
from rig.plain_python import PROGRAMS
from rig.workshop import WITHOUT_JSPI


def on_plain_python(source, folder):
    folder.mkdir()
    (folder / "main.py").write_text(source)
    done = subprocess.run([sys.executable, "main.py"], cwd=folder, capture_output=True, text=True)
    assert done.stdout, done.stderr
    return done.stdout


@pytest.mark.parametrize("name", PROGRAMS)
def test_it_prints_what_plain_python_prints(play, tmp_path, name):
    game = play(PROGRAMS[name])
    game.wait(60)
    assert (game.output, game.finished) == (on_plain_python(PROGRAMS[name], tmp_path / "a"), True)


@pytest.mark.long
def test_so_it_does_in_the_page(profile, tmp_path):
    tab = profile().open("new/python")
    for number, source in enumerate(PROGRAMS.values()):
        wanted = on_plain_python(source, tmp_path / str(number))
        tab.write(source)
        tab.press("Run")
        tab.until(lambda wanted=wanted: (tab.output(), tab.state()) == (wanted, "Finished"))


def test_two_turtles_walk_at_once(play):
    game = play("""
        import threading, turtle
        both = turtle.Turtle(), turtle.Turtle()
        both[1].left(90)
        for each in both:
            threading.Thread(target=each.forward, args=[300]).start()
        turtle.done()
        """)
    game.wait(0.3)
    assert all(20 < each < 280 for each in game.eval("both[0].xcor(), both[1].ycor()"))
    game.wait(3)
    assert game.eval("both[0].xcor(), round(both[1].ycor())") == (300, 300)


def test_a_game_in_a_thread_is_stepped_and_unwound(play):
    game = play("""
        import pygame, threading
        def loop():
            global n
            pygame.display.set_mode((9, 9))
            try:
                for n in range(1000): pygame.display.flip()
            finally: print("saved", n)
        threading.Thread(target=loop).start()
        """)
    game.step(5)
    assert game.eval("n") == 4
    game.close()
    assert game.output == "saved 4\n"


def test_a_countdown_goes_on_while_the_player_thinks(play):
    game = play("""
        import threading, time
        def count():
            for left in (3, 2, 1): print(left); time.sleep(1)
        threading.Thread(target=count, daemon=True).start()
        print("got", input())
        """)
    game.wait(1.5)
    game.answer("a")
    game.wait(9)
    assert (game.output, game.finished) == ("3\n2\ngot a\n", True)


def test_an_error_in_a_thread_or_task_is_explained_once_and_the_rest_goes_on(prints, capsys):
    source = """
        import asyncio, threading
        for _ in range(2): threading.Thread(target=lambda: scre).start()
        async def spawn(): [].pop()
        kept = asyncio.create_task(spawn())
        await asyncio.sleep(2)
        print("still here")
        """
    assert prints(source) == ["still here"]
    said = capsys.readouterr().err
    assert (said.count("main.py, line 2:"), said.count("main.py, line 3:")) == (1, 1)


def test_endless_music_does_not_outlive_the_window(play):
    game = play("""
        import pygame, threading, time
        def music():
            while True: time.sleep(1)
        threading.Thread(target=music).start()
        pygame.display.set_mode((9, 9))
        pygame.quit()
        """)
    game.wait(5)
    assert game.finished


def test_without_jspi_a_timer_and_a_sound_work_and_a_waiting_thread_says_what_is_missing(profile):
    tab = profile(script=WITHOUT_JSPI).open("new/python")
    tab.write(
        "import threading, time, winsound\n"
        "threading.Thread(target=winsound.Beep, args=(440, 50)).start()\n"
        "threading.Timer(0.1, print, ['rang']).start()\n"
        "threading.Thread(target=lambda: time.sleep(1)).start()\n"
    )
    tab.press("Run")
    tab.until(lambda: tab.output() == "rang\n" and tab.state() == "Finished")
    assert tab.messages().count("This browser lacks JSPI") == 1 and "line 4" in tab.messages()


def test_a_menu_gets_its_picture_back_after_the_game_that_it_started(play):
    menu = """
        import os, turtle
        turtle.setup(200, 100)
        turtle.write("Menu")
        turtle.onkey(lambda: os.system("python level.py"), "space")
        turtle.listen()
        turtle.done()
        """
    level = """
        import pygame
        screen = pygame.display.set_mode((50, 60))
        while not pygame.event.get(pygame.KEYDOWN): pygame.display.flip()
        """
    game = play(menu, {"level.py": level})
    game.wait(1)
    before = game.screenshot().tobytes()
    for size in ((50, 60), (200, 100)):
        game.tap("space")
        game.wait(1)
        assert game.size == size
    assert (game.screenshot().tobytes(), game.texts()) == (before, ["Menu"])


@pytest.mark.parametrize(
    "line",
    ["os.system('python snake.py')", "runpy.run_path('snake.py')", "runpy.run_module('snake')"],
)
def test_a_lone_menu_takes_its_game_and_what_that_needs(project, open_game, line):
    files = {"snake.py": "print(open('level.txt').read())", "level.txt": "one", "diary.py": ""}
    game = open_game(project(f"import os, runpy\n{line}\nprint(os.listdir())", files) / "main.py")
    assert game.output == "one\n['level.txt', 'main.py', 'snake.py']\n"


def test_a_restart_begins_anew_and_leaves_the_environment_as_it_was(prints):
    source = """
        import os, sys, turtle
        turtle.forward(10)
        print(turtle.xcor())
        if "AGAIN" not in os.environ:
            os.environ["AGAIN"] = "1"
            try: os.execl(sys.executable, "python", *sys.argv)
            except: print("never")
        """
    assert prints(source) == prints(source) == ["10.0", "10.0"]
    assert "AGAIN" not in os.environ


def test_pickles_of_the_libraries_values_pass_to_plain_python_and_back(play):
    import pygame

    theirs = pickle.dumps((pygame.Rect(1, 2, 3, 4), pygame.Color("red"), pygame.Vector2(1, 2)))
    game = play("import pickle, pygame\npygame.display.set_mode((9, 9)); pygame.display.flip()")
    game.step()
    assert game.eval(f"[type(each) for each in pickle.loads({theirs!r})]") == game.eval(
        "[pygame.Rect, pygame.Color, pygame.Vector2]"
    )
    group = pickle.loads(game.eval("pickle.dumps(pygame.sprite.Group(pygame.sprite.Sprite()))"))
    assert (type(group), len(group)) == (pygame.sprite.Group, 1)


def test_the_programs_excepthook_hears_of_its_failure(play):
    game = play("import sys\nsys.excepthook = lambda kind, *rest: print(kind.__name__)\n1 / 0")
    with pytest.raises(quarters.ProgramError):
        game.step()
    assert game.output == "ZeroDivisionError\n"


FAILING_HANDLER = """
    import turtle
    for delay in (10, 20): turtle.ontimer(lambda: [].pop(), delay)
    turtle.ontimer(lambda: (print("on"), turtle.bye()), 100)
    turtle.done()
    """


def test_an_error_in_a_handler_ends_a_check_but_not_a_game_that_is_played(play, project):
    folder = project(FAILING_HANDLER)
    record = folder.parent / "a.qrec"
    with pytest.raises(quarters.ProgramError), quarters.start(folder, record=record) as game:
        game.wait(1)
    assert command("replay", record, "--headless").stdout == ""
    done = command("run", folder, "--headless", "--record", record)
    assert (done.stdout, done.stderr.count("main.py, line 2:"), done.returncode) == ("on\n", 1, 0)
    assert "matches its recording" in command("replay", record, "--headless").stderr


def test_a_dead_address_is_looked_up_among_the_files_or_else_blamed(play, project, web):
    from PIL import Image

    address = f"{web.url}/a/ship%201.png?x"
    source = f"import simplegui\nprint(8 // simplegui.load_image('{address}').get_width())"
    with pytest.raises(quarters.ProgramError, match=r"(?s)line 2.*the picture .*named ship 1\.png"):
        play(source).step()
    folder = project(source)
    Image.new("RGB", (4, 4)).save(folder / "ship 1.png")
    with quarters.start(folder / "main.py") as game:
        game.step()
        assert game.output == "2\n"


def test_numpys_chance_follows_the_seed_and_belongs_to_the_run(prints):
    source = """
        import numpy as np, numpy.linalg
        from numpy.random import default_rng
        print(np.random.rand(), default_rng().random(), np.random.RandomState().rand())
        np.random.seed(0)
        print(round(np.random.rand(), 4), numpy.linalg.norm([3, 4]))
        """
    first, again, other = (prints(source, seed=seed) for seed in (1, 1, 2))
    assert first == again and set(first[0].split()).isdisjoint(other[0].split())
    assert first[1] == "0.5488 5.0"


def test_all_libraries_have_one_desktop(prints):
    source = """
        import arcade, pygame, tkinter
        root = tkinter.Tk()
        print({(root.winfo_screenwidth(), root.winfo_screenheight()), arcade.get_display_size(),
               *pygame.display.get_desktop_sizes()})
        """
    assert prints(source) == ["{(1600, 900)}"]
