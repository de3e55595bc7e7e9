import random

import pytest

from quarters.core.recording import Recorder, Replayer
from quarters.core.settings import Settings
from quarters.game import Game
from quarters.loader.project import open_project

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


@pytest.fixture
def recorded(project):
    recorders = []

    def record(host):
        recorders.append(Recorder(host))
        return recorders[0]

    chance = random.Random(3)
    with Game(open_project(project(PROGRAM)), Settings(seed=4), relay=record) as game:
        game.answer("Ada")
        for _ in range(40):
            game.tap(chance.choice("wasd"))
            game.wait(chance.uniform(0, 0.03))
        game.step(2)
    return game, recorders[0].recording


def replay(folder, recording, frames):
    with Game(
        open_project(folder), Settings(seed=4), relay=lambda host: Replayer(host, recording)
    ) as game:
        game.step(frames)
    return game.output


def test_a_replay_gets_each_event_at_the_same_tick(recorded, project):
    game, recording = recorded
    assert game.output.count("Event") == 80
    assert replay(project(PROGRAM), recording, game.frame) == game.output


def test_edited_code_still_gets_the_input_and_the_answers(recorded, project):
    game, recording = recorded
    output = replay(project(PROGRAM.replace("0.013", "0.5")), recording, game.frame)
    assert output.startswith("Ada\n")
    assert output.count("Event") == 80
