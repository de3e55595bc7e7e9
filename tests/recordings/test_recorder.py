import random
from dataclasses import replace

import pytest

import quarters
from quarters.core.settings import Settings
from quarters.drivers.desktop import play_headless
from quarters.drivers.game import Game
from quarters.project.project import Project, open_project
from quarters.recordings.file import load
from quarters.recordings.recorder import Recorder
from quarters.recordings.replay import Replay

# It reads input between frames, in sleeps and in a busy wait, and prints exactly when.
PROGRAM = """
    import random, time, pygame
    pygame.display.set_mode((10, 10))
    print(input())

    def look():
        for event in pygame.event.get():
            print(event, time.monotonic_ns(), random.random())

    while True:
        look()
        time.sleep(0.013)
        until = time.monotonic() + 0.02
        while time.monotonic() < until:
            look()
        pygame.display.flip()
    """
COUNTER = """
    import pygame, random
    screen = pygame.display.set_mode((10, 10))
    SPEED = 1

    class Ball:
        def __init__(self):
            self.x = 0.0
            self.box = pygame.Rect(0, 0, 2, 2)

    def main():
        balls = [Ball()]
        for frame in range(1, 21):
            balls[0].x += SPEED
            screen.fill("red")
            pass
            pygame.display.flip()

    main()
    """


@pytest.fixture
def record(project, tmp_path):
    def run(source, drive=lambda game: game.step(30), **options):
        with quarters.start(project(source), 4, record=tmp_path / "a.qrec", **options) as game:
            drive(game)
        return game, load(tmp_path / "a.qrec")

    return run


def edited(recording, old, new):
    source = recording.project.files["main.py"].decode()
    assert old in source
    return replace(
        recording, project=Project("main.py", {"main.py": source.replace(old, new).encode()})
    )


def verdict(recording):
    replay = Replay(recording)
    first_difference = replay.verdict(
        play_headless(recording.project, recording.settings, 20, replay).outcome
    )
    return first_difference and str(first_difference)


def type_at_random(game):
    chance = random.Random(3)
    game.answer("Ada")
    for _ in range(40):
        game.tap(chance.choice("wasd"))
        game.wait(chance.uniform(0, 0.03))
    game.step(2)


def test_a_replay_gets_each_event_at_the_same_tick(record, capsys):
    game, recording = record(PROGRAM, type_at_random)
    assert game.output.count("-Key") == 80
    assert verdict(recording) is None
    assert capsys.readouterr().out == game.output


@pytest.mark.parametrize("pause", ["0.5", "0.001"])
def test_edited_code_still_gets_the_input_and_the_answers(record, capsys, pause):
    _, recording = record(PROGRAM, type_at_random)
    verdict(edited(recording, "0.013", pause))
    output = capsys.readouterr().out
    assert output.startswith("Ada\n")
    assert output.count("-Key") == 80


@pytest.mark.parametrize(
    ("change", "how"),
    [
        ("random.random()", "the program drew other random numbers."),
        ("print('hello')", "the program printed something else."),
        ("balls[0].x += 0.02", "the program's variables hold other numbers."),
        ("balls[0].box.x += 1", "the program's variables hold other numbers."),
        ("1 / 0", "the program ends in another way."),
        ("return", "the program ends in another way."),
    ],
)
def test_a_replay_names_the_frame_where_it_parts(record, change, how):
    _, recording = record(COUNTER)
    first_difference = verdict(edited(recording, "pass", f"if frame == 7: {change}"))
    assert first_difference == f"The replay parts from its recording in frame 7: {how}"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('screen.fill("red")', 'pygame.draw.circle(screen, "blue", (3, 3), 2)'),
        ("+= SPEED", "+= SPEED - 1e-13"),
        ("print(Ball(), 0.3)", "print([Ball(), Ball()][1], 0.1 + 0.2)"),
    ],
)
def test_drawing_addresses_and_last_bits_do_not_part_a_replay(record, old, new):
    _, recording = record(COUNTER.replace("pass", "print(Ball(), 0.3)"))
    assert verdict(edited(recording, old, new)) is None


def test_output_after_the_last_frame_counts(record):
    _, recording = record("print(1)")
    assert verdict(recording) is None
    assert "frame 1: the program printed" in verdict(edited(recording, "1", "2"))


def test_what_eval_and_draws_changed_is_replayed(record):
    def meddle(game):
        game.step(3)
        game.eval("setattr(balls[0], 'x', 100)")
        game.wait(0.025)
        game.eval("balls.append(random.choice([]))")
        game.step(3)

    _, recording = record(COUNTER, meddle, draws={"choice": [(1, 2.5)]})
    assert verdict(recording) is None
    assert "frame 4" in verdict(replace(recording, evaluations=[]))


def test_a_tuned_number_acts_at_once_and_is_replayed(project):
    recorder = Recorder("headless")
    with Game(open_project(project(COUNTER)), Settings(), recorder=recorder) as game:
        game.step(4)
        recorder.tune("SPEED", 10)
        game.step(3)
        assert game.eval("balls[0].x") == 5 + 2 * 10
    recording = recorder.finish(None)
    assert recording.tunings == [(5, "SPEED", 10)]
    assert verdict(recording) is None
    assert "frame 6" in verdict(replace(recording, tunings=[]))


def test_play_goes_on_from_any_frame_with_new_input(record):
    def steer(game):
        for key in "wdsa":
            game.tap(key)
            game.step(2)

    source = open_project("snake").files["snake.py"].decode()
    _, recording = record(source.replace("(ImportError,", "(OSError,"), steer)
    recorder = Recorder("headless", recording.until(5))
    with Game(recording.project, recording.settings, recorder=recorder) as game:
        game.step(5)
        place = game.eval("cell_of(head)")
        game.tap("d")  # the first time, the next key was "a"
        game.step(3)
        assert game.eval("cell_of(head)")[0] == place[0] + 3 * 20
    assert verdict(recorder.finish(None)) is None


def test_looking_at_variables_runs_none_of_the_programs_code(record):
    game, _ = record(
        """
        import pygame
        pygame.display.set_mode((10, 10))

        class Loud(list):
            def __iter__(self): print("iter")
        class Nosy:
            def __getattribute__(self, name): print(name)

        loud, nosy, ring, huge = Loud([1]), Nosy(), [], [10**400, float("nan")]
        ring.append(ring)
        pygame.display.flip()
        """
    )
    assert game.output == ""
