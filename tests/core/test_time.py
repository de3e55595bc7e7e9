import pytest


def test_many_short_sleeps_do_not_drift(play):
    game = play("import time\nfor _ in range(30_000): time.sleep(0.1)")
    game.wait(5000)
    assert game.time == 3000


def test_frames_without_a_wait_cost_a_sixtieth(play):
    game = play("import pygame\npygame.display.set_mode((9, 9))\nwhile 1: pygame.display.flip()")
    game.step(121)
    assert game.time == 2


@pytest.mark.parametrize(
    "clock", ["time.time()", "pygame.time.get_ticks() / 1000", "now().timestamp()"]
)
def test_a_busy_wait_ends(play, clock):
    game = play(
        "import time, pygame, datetime\nnow = datetime.datetime.now\n"
        f"end = {clock} + 2\nwhile {clock} < end: pass"
    )
    game.wait(3)
    assert game.finished
    assert game.time == pytest.approx(2, abs=0.002)


def test_reading_the_clock_for_every_sprite_does_not_slow_a_game(play):
    game = play(
        """
        import pygame
        pygame.display.set_mode((9, 9))
        clock = pygame.time.Clock()
        while True:
            ages = [pygame.time.get_ticks() for sprite in range(1000)]
            clock.tick(60)
            pygame.display.flip()
        """
    )
    game.step(60)
    assert game.time == 1


def test_tasks_take_turns_on_game_time(prints):
    assert prints(
        """
        import asyncio, time

        async def ring(name, seconds):
            for _ in range(2):
                await asyncio.sleep(seconds)
                print(name, round(time.monotonic(), 3))
            return name

        async def main():
            print(await asyncio.gather(ring("slow", 3), ring("quick", 2)))

        asyncio.run(main())
        """
    ) == ["quick 2.0", "slow 3.0", "quick 4.0", "slow 6.0", "['slow', 'quick']"]


def test_no_source_of_chance_escapes_the_seed(prints):
    source = """
        import importlib, os, random, time
        random.seed()
        print(random.random(), random.Random().random(), random.SystemRandom().random())
        print(os.urandom(4), importlib.import_module("random").random(), __import__("time").time())
        print(random.randrange(0, 600 / 2), time.ctime())
        """
    first, again, other = (prints(source, seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first[0] != other[0]
