import os
import pickle
import random
import sys
import time

import pytest

import quarters
from rig.media import BLUE, RED

COUNTER = """
    import pygame
    screen = pygame.display.set_mode((40, 40))
    clock = pygame.time.Clock()
    limit, count = 5, "global"

    def main():
        count = 0
        while True:
            count += 1
            pygame.event.pump()
            screen.fill("blue" if pygame.key.get_pressed()[pygame.K_b] else "red")
            pygame.display.flip()
            clock.tick(50)

    print("started")
    try:
        main()
    finally:
        print("tidied")
    """


def test_nothing_runs_before_the_first_step_and_closing_tidies_up(play):
    game = play(COUNTER)
    assert (game.output, game.frame, game.time, game.finished) == ("", 0, 0, False)
    game.step(3)
    assert (game.output, game.frame, game.time) == ("started\n", 3, pytest.approx(0.04, abs=1e-4))
    game.close()
    assert (game.output, game.finished) == ("started\ntidied\n", True)
    with pytest.raises(RuntimeError, match="closed"):
        game.step()


def test_eval_sees_the_paused_locals_before_the_globals(play):
    game = play(COUNTER)
    game.step(3)
    assert game.eval("count, [count + n for n in range(limit)][-1]") == (3, 7)
    with pytest.raises(NameError):
        game.eval("nothing")


def test_eval_sees_the_locals_of_a_sleeping_coroutine(play):
    game = play("import c4f\nasync def main():\n  fuel = 9\n  await c4f.sleep(5)\nawait main()")
    game.wait(1)
    assert game.eval("fuel") == 9


def test_wait_pauses_in_the_middle_of_a_sleep(play):
    game = play("import time\ntime.sleep(2)\nprint('awake')")
    game.wait(1.5)
    assert (game.time, game.output, game.finished) == (1.5, "", False)
    game.wait(0.5)
    assert (game.time, game.output, game.finished) == (2, "awake\n", True)


def test_a_tap_counts_as_held_for_one_frame(play):
    game = play(COUNTER)
    game.tap("b")
    game.step()
    assert game.screenshot().getpixel((5, 5)) == BLUE
    game.step()
    assert game.screenshot().getpixel((5, 5)) == RED


def test_draws_come_first_and_then_the_seed(prints):
    source = "from random import *\nprint([randint(1, 6) for _ in range(3)], choice('abc'))"
    seeded = random.Random(5)
    expected = f"[60, 70, {seeded.randint(1, 6)}] {seeded.choice('abc')}"
    assert prints(source, seed=5, draws={"randint": [60, 70]}) == [expected]


def test_answers_are_used_in_order_and_then_prompts_are_cancelled(play):
    game = play(
        "import turtle\nprint(input('A? '), turtle.numinput('', ''), turtle.textinput('', ''))"
    )
    for text in ("Ada", "many", 3):
        game.answer(text)
    game.wait(1)
    assert game.output == "A? Ada 3.0 None\n"


def test_an_error_has_the_original_as_its_cause_and_the_state_stays_readable(play):
    game = play("def split(cake):\n    return cake / 0\nsplit(12)")
    with pytest.raises(quarters.ProgramError, match=r"main\.py, line 2: ZeroDivisionError") as info:
        game.step()
    assert isinstance(info.value.__cause__, ZeroDivisionError)
    assert (game.finished, game.eval("cake")) == (True, 12)


@pytest.mark.parametrize(
    "source",
    [
        "while True: pass",
        "import time\nwhile True: time.sleep(1)",
        "while True:\n try:\n  while True: pass\n except BaseException: pass",
        "while True:\n try:\n  while True: pass\n finally: continue",
        "import contextlib\nwhile 1:\n with contextlib.suppress(BaseException):\n  while 1: pass",
    ],
)
def test_a_program_that_shows_no_frame_is_stopped(play, source):
    game = play(source, timeout=0.2)
    with pytest.raises(quarters.ProgramError, match=r"main\.py, line \d: .* no frame") as info:
        game.step()
    assert isinstance(info.value.__cause__, TimeoutError)


def test_wrong_arguments_are_named(play):
    game = play(COUNTER)
    game.step()
    for mistake, text in [
        (lambda: game.tap("lefft"), 'no key named "lefft"'),
        (lambda: game.step(-1), "-1"),
        (lambda: game.wait(float("nan")), "nan"),
        (lambda: game.press_button("Deal"), "no button 'Deal'"),
        (lambda: play("", draws={"randin": []}), "randin"),
        (lambda: play("", python=4), "python must be"),
        (lambda: quarters.start("nothing.py"), "nothing.py"),
    ]:
        with pytest.raises(ValueError, match=text):
            mistake()


def test_the_folder_stays_as_it_was_but_the_program_reads_what_it_wrote(prints, tmp_path):
    source = """
        import os, pathlib
        (pathlib.Path(__file__).parent / "best.txt").write_text("99")
        os.remove("old.txt")
        print(open("best.txt").read(), os.listdir())
        """
    assert prints(source, {"best.txt": "1", "old.txt": ""}) == ["99 ['best.txt', 'main.py']"]
    assert (tmp_path / "game/best.txt").read_text() == "1"
    assert (tmp_path / "game/old.txt").exists()


def test_two_games_take_turns_and_share_nothing(play):
    source = """
        import random, turtle, state
        turtle.tracer(0)
        turtle.Turtle.count = getattr(turtle.Turtle, "count", 0) + 1
        while True:
            turtle.update()
            state.rolls.append(random.random())
        """
    before = (os.getcwd(), sys.modules["__main__"], sys.stdout, time.time, random.getstate())
    one, other = (play(source, {"state.py": "rolls = []"}) for _ in range(2))
    for _ in range(3):
        one.step()
        other.step(2)
    assert one.eval("state.rolls") == other.eval("state.rolls")[:3]
    assert other.eval("turtle.Turtle.count, len(turtle.turtles())") == (1, 0)
    assert before == (
        os.getcwd(),
        sys.modules["__main__"],
        sys.stdout,
        time.time,
        random.getstate(),
    )
    assert "state" not in sys.modules


def test_dataclasses_and_pickle_find_the_programs_modules(play):
    game = play(
        """
        from __future__ import annotations
        import dataclasses, datetime, pickle
        from things.rocks import Rock

        @dataclasses.dataclass
        class Save:
            rock: Rock

        print(pickle.loads(pickle.dumps(Save(Rock(3)))))
        portable = pickle.dumps([{1, 2}, datetime.date.today()])
        """,
        {
            "things/rocks.py": "from .sizes import *\n@dataclass\nclass Rock:\n    size: int",
            "things/sizes.py": "from dataclasses import dataclass",
        },
    )
    game.step()
    assert game.output == "Save(rock=Rock(size=3))\n"
    assert b"quarters" not in game.eval("portable")
    assert repr(pickle.loads(game.eval("portable"))) == "[{1, 2}, datetime.date(2025, 1, 1)]"


def test_standard_output_and_builtins_are_the_programs_own(prints):
    source = """
        import builtins, io, sys
        sys.stdout.reconfigure(encoding="utf-8")
        sys.stdout = io.StringIO()
        print("hidden")
        sys.stdout = io.TextIOWrapper(sys.__stdout__.buffer, encoding="utf-8")
        builtins.greeting = "你好"
        print(greeting)
        """
    assert prints(source) == ["你好"]
    with pytest.raises(quarters.ProgramError, match="NameError"):
        prints("greeting")
