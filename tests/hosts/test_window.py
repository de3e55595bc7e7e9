import signal
from array import array
from itertools import pairwise

import pytest

from rig.command import quarters
from rig.media import BLACK, BLUE, RED, WHITE, beep, box_of

ECHO = """
    import pygame
    screen = pygame.display.set_mode((200, 100))
    screen.fill("red")
    while True:
        pygame.display.flip()
        for event in pygame.event.get():
            if event.type == pygame.KEYDOWN:
                print(pygame.key.name(event.key))
            elif event.type == pygame.MOUSEBUTTONDOWN:
                print(event.pos)
    """


def showing(game):
    game.until(lambda: box_of(game.screenshot(), RED))
    return game


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("us", "q w a z m 1"),
        ("fr", "a z q w , 1"),
        ("de", "q w a y m 1"),
        ("ru", "q w a z m 1"),
        ("vn", "q w a z m 1"),
    ],
)
def test_a_key_is_its_latin_letter_or_else_its_place(
    in_window, project, desktop, cleanup, layout, expected
):
    cleanup.callback(desktop.set_layout, "us")
    desktop.set_layout(layout)
    game = showing(in_window(project(ECHO)))
    for key in "qwazm1":
        game.tap(key)
    game.until(lambda: len(game.output().split()) == 6)
    assert game.output().split() == expected.split()


def test_caps_lock_does_not_silence_a_turtle(in_window, project):
    game = showing(
        in_window(
            project(
                """
                import turtle
                turtle.bgcolor("red")
                turtle.onkeypress(lambda: print("up"), "w")
                turtle.listen()
                turtle.done()
                """
            )
        )
    )
    for key in ("caps lock", "w", "caps lock"):
        game.tap(key)
    game.until(lambda: game.output() == "up\n")


def test_resizing_keeps_the_aspect_and_the_mouse_follows(in_window, project):
    game = showing(in_window(project(ECHO)))
    game.resize(600, 500)
    game.until(lambda: box_of(game.screenshot(), RED) == (0, 100, 600, 400))
    assert game.screenshot().getpixel((300, 50)) == BLACK
    game.click(450, 190)
    game.until(lambda: game.output() == "(150, 30)\n")


def test_a_still_picture_is_painted_anew_and_sharp_in_a_larger_window(in_window, project):
    source = """
        from c4f import *
        screen = Screen(200, 100)
        screen.clear("red")
        screen.rect(50.25, 20, 50, 50, "blue")
        await sleep(600)
        """
    game = showing(in_window(project(source)))
    game.resize(800, 400)
    game.until(lambda: box_of(game.screenshot(), BLUE, 0) == (201, 80, 401, 280))
    assert {colour for _, colour in game.screenshot().getcolors()} == {RED, BLUE}


def test_the_window_is_high_enough_for_all_controls(in_window, project):
    source = """
        # quarters: python=3
        import simplegui
        frame = simplegui.create_frame("", 100, 40)
        frame.set_canvas_background("red")
        for name in "abcd":
            frame.add_button(name, lambda name=name: print(name))
        frame.start()
        """
    game = in_window(project(source))
    game.until(lambda: box_of(game.screenshot(), RED) == (0, 0, 100, 40))
    game.click(200, 122)
    game.until(lambda: game.output() == "d\n")


STUBBORN = {
    "spins": "while True: pass",
    "swallows": "while True:\n try:\n  while True: pass\n except: pass",
    "sleeps": "import time\ntime.sleep(600)",
    "asks": "input()",
    "draws on": "import pygame\nwhile not pygame.event.get(256): pass\npygame.quit()\n1 / 0",
}
OPENS = "import turtle\nturtle.bgcolor('white')\nturtle.update()\nimport time\ntime.sleep(0.01)\n"


@pytest.mark.parametrize("how", ["close button", "ctrl-c"])
@pytest.mark.parametrize("name", STUBBORN)
def test_any_program_ends_quietly(in_window, project, name, how):
    game = in_window(project(OPENS + STUBBORN[name]))
    game.until(lambda: box_of(game.screenshot(), WHITE))
    if how == "ctrl-c":
        game.process.send_signal(signal.SIGINT)
    else:
        game.press_close_button()
    assert (game.status(), game.messages()) == (0, "")


def test_a_loop_that_opens_no_window_gets_one_to_close(in_window, project):
    game = in_window(project("while True: pass"))
    game.press_close_button()
    assert (game.status(), game.messages()) == (0, "")


def test_a_program_may_save_when_its_window_closes(in_window, project):
    folder = project(
        """
        import pygame
        pygame.display.set_mode((100, 100)).fill("red")
        while not pygame.event.get(pygame.QUIT):
            pygame.display.flip()
        with open("best.txt", "w") as file:
            file.write("42")
        """
    )
    game = showing(in_window(folder))
    game.press_close_button()
    assert game.status() == 0
    assert (folder / "best.txt").read_text() == "42"


def test_the_lines_after_done_run_when_a_turtles_window_closes(in_window, project):
    game = in_window(project(OPENS + "turtle.done()\nprint('saved')"))
    game.until(lambda: box_of(game.screenshot(), WHITE))
    game.press_close_button()
    assert (game.status(), game.output(), game.messages()) == (0, "saved\n", "")


def test_input_comes_from_the_terminal(in_window, project):
    game = in_window(project("print('Hallo', input('Name? '))"))
    game.process.stdin.write("Jörg\n")
    game.process.stdin.flush()
    assert (game.status(), game.output()) == (0, "Name? Hallo Jörg\n")


PLAYS = """
    from c4f import *
    Screen(50, 50)
    Sound("beep.wav").play(speed=2, volume=0.5)
    await sleep(1.5)
    print("end")
    """


def test_a_sound_reaches_the_device_at_its_pitch_and_volume(in_window, project, tmp_path):
    device = tmp_path / "device.raw"
    folder = project(PLAYS, {"beep.wav": beep(0.4)})
    game = in_window(folder, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(device))
    assert game.status() == 0
    left = [sample for sample in array("h", device.read_bytes())[::2] if sample]
    assert len(left) == pytest.approx(0.2 * 44100, rel=0.02)
    assert sum(a > 0 > b for a, b in pairwise(left)) == pytest.approx(882 * 0.2, abs=2)
    assert max(left) == pytest.approx(0x4000 / 2, rel=0.02)


def test_no_sound_device_means_silence(in_window, project):
    game = in_window(project(PLAYS, {"beep.wav": beep(0.4)}), SDL_AUDIODRIVER="none")
    assert (game.status(), game.output(), game.messages()) == (0, "end\n", "")


def test_no_display_names_the_other_two_hosts(project, desktop):
    result = quarters("run", project("import turtle"))
    assert result.returncode == 2
    assert "--headless" in result.stderr
    assert "--browser" in result.stderr


def test_a_thread_runs_on_while_input_waits_for_the_terminal(in_window, project):
    source = """
        import threading
        threading.Timer(0.2, print, ["tick"]).start()
        first = input()
        threading.Timer(0.2, print, ["tock"]).start()
        print(first, input())
        """
    game = in_window(project(source))
    for shown, typed in (("tick", "Jörg\n"), ("tock", "Lan\n")):
        game.until(lambda shown=shown: shown in game.output())
        game.process.stdin.write(typed)
        game.process.stdin.flush()
    assert (game.status(), game.output()) == (0, "tick\ntock\nJörg Lan\n")
