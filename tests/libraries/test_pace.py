"""A loop without a wait is playable, however far it moves things in a pass."""

import pytest

from quarters.core.messages import InputError
from quarters.core.settings import Settings
from quarters.drivers.game import Game
from quarters.project.project import Project
from rig.command import quarters as command

GAME = """import pygame, time
screen = pygame.display.set_mode((4000, 90))
cloud = player = 0
while True:
    pygame.event.get()
    cloud += {cloud}
    player += {player} * pygame.key.get_pressed()[pygame.K_RIGHT]
    screen.fill("black")
    screen.fill("white", (cloud % 4000, 0, 9, 9))
    pygame.draw.rect(screen, "red", (player, 50, 9, 9))
    pygame.display.flip()
"""
PONG = """import turtle
turtle.tracer(0)
ball, bat = turtle.Turtle("circle"), turtle.Turtle("square")
ball.penup(), bat.penup()
turtle.onkeypress(lambda: bat.sety(bat.ycor() + 20), "Right")
turtle.listen()
while True:
    ball.setx((ball.xcor() + 0.2) % 300)
    turtle.update()
"""


def paces_found(source, repeats=False):
    found = []
    with Game(Project("a.py", {"a.py": source.encode()}), Settings()) as game:
        session = game._run.session

        def use(pace):
            found.append(pace)
            session.frame_cost = 705_600_000 // pace

        game._run.choose_pace(None, use)
        game.wait(1)
        for _ in range(20):
            game.key_down("right")
            game.step(2 if repeats else 3)
        game.key_up("right")
        game.wait(1)
    return found


@pytest.mark.parametrize(
    ("cloud", "player", "slowest", "fastest"),
    [
        (0.2, 0.3, 400, 720),
        (3, 4, 60, 60),
        (0.5, 5, 60, 60),
        (0, 0.1, 1200, 1200),
        (0, 1, 180, 180),
    ],
)
def test_what_the_player_steers_decides(cloud, player, slowest, fastest):
    assert slowest <= paces_found(GAME.format(cloud=cloud, player=player))[-1] <= fastest


def test_a_bat_that_jumps_at_each_key_does_not():
    assert paces_found(PONG, repeats=True) == [900]


@pytest.mark.parametrize("step", [0.1, 0.12, 0.15, 0.17, 0.25])
def test_a_ball_that_flies_aslant_gets_a_playable_speed(step):
    source = PONG.replace(
        "ball.setx((ball.xcor() + 0.2) % 300)", f"ball.goto(ball.pos() + {step, step})"
    )
    assert 120 < paces_found(source, repeats=True)[-1] * step * 2**0.5 < 240


def test_a_falling_thing_outweighs_a_drifting_cloud():
    source = GAME.format(cloud=0.2, player=0).replace("(player, 50,", "((cloud * 5 % 25) ** 2, 50,")
    assert paces_found(source) == [60]


def test_a_game_that_waits_keeps_its_own_pace():
    assert paces_found(GAME.format(cloud=0.2, player=0.2) + "    time.sleep(0.01)") == []


@pytest.mark.parametrize(
    ("first_line", "files", "options", "pace"),
    [
        ("", {}, {}, 60),
        ("", {"game.toml": "pace = 300"}, {}, 300),
        ("# quarters: pace=480", {"game.toml": "pace = 300"}, {}, 480),
        ("# quarters: pace=480", {}, {"pace": 30}, 30),
    ],
)
def test_a_check_keeps_60_unless_a_pace_is_stated(play, first_line, files, options, pace):
    game = play(f"{first_line}\n{GAME.format(cloud=0.25, player=0)}", files, **options)
    game.wait(2)
    assert game.eval("cloud") * 2 == pytest.approx(pace, abs=2)
    assert game.frame <= 121


def test_the_last_pass_before_a_long_wait_is_shown(play):
    source = """
        import pygame, time
        screen = pygame.display.set_mode((9, 9))
        for colour in ("black", "black", "red"):
            screen.fill(colour)
            pygame.display.flip()
        time.sleep(9)
        """
    game = play(source, pace=1200)
    game.wait(1)
    assert game.screenshot().getpixel((0, 0)) == (255, 0, 0)


@pytest.mark.parametrize("stated", ["pace = 0", "pace = 'fast'", "pace = 1.5"])
def test_a_wrong_pace_is_named(play, stated):
    with pytest.raises(InputError, match="from 1 to 2000"):
        play("", {"game.toml": stated})


@pytest.mark.slow
def test_a_found_pace_is_said_and_replayed(project, tmp_path):
    folder = project(GAME.format(cloud=0.2, player=0))
    done = command("run", folder, "--headless", "--seconds", 2, "--record", tmp_path / "a.qrec")
    assert "# quarters: pace=900" in done.stderr
    assert "matches its recording" in command("replay", tmp_path / "a.qrec", "--headless").stderr


def test_a_window_keeps_it_for_the_edited_program(project, in_window):
    for speed in (0.2, 3):
        game = in_window(project(GAME.format(cloud=speed, player=0)))
        game.until(lambda game=game: "pace=900" in game.messages())
        game.close()


@pytest.mark.long
def test_the_page_keeps_it_for_the_edited_program_after_a_reload(profile):
    tab = profile().open("new/pygame")
    for speed in (0.2, 3):
        tab.write(GAME.format(cloud=speed, player=0))
        tab.press("Run")
        tab.until(lambda: "pace=900" in tab.messages())
        tab.page.reload()
