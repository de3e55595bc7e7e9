"""What every host must do alike. Each test runs headless, in a window and in Chromium."""

import pytest

import quarters
from rig import eventually
from rig.command import quarters as command
from rig.media import BLACK, BLUE, GREEN, RED, WHITE, beep, box_of, differing_pixels, flag


class Headless:
    """A Game with the manners of the live hosts."""

    def __init__(self, game, capsys):
        self._game, self._capsys, self._messages = game, capsys, ""

    def __getattr__(self, name):
        return getattr(self._game, name)

    def output(self):
        return self._game.output

    def messages(self):
        self._messages += self._capsys.readouterr().err
        return self._messages

    def until(self, condition):
        return eventually(condition, self._wait, self.messages)

    def _wait(self, seconds):
        try:
            self._game.wait(seconds)
        except quarters.ProgramError as error:
            self._messages += f"{error}\n"


@pytest.fixture(params=["headless", "in_window", "in_browser"])
def host(request, project, cleanup, capsys):
    def run(source, files=None):
        folder = project(source, files)
        if request.param == "headless":
            return Headless(cleanup.enter_context(quarters.start(folder, seed=7)), capsys)
        return request.getfixturevalue(request.param)(folder, "--seed", 7)

    return run


def printed(game, last_line):
    game.until(lambda: last_line in game.output().splitlines())
    return game.output().splitlines()


def picture(game, size):
    return game.until(lambda: (shot := game.screenshot()).size == size and shot.getbbox() and shot)


def test_keys_and_clicks_arrive_in_order(host):
    game = host(
        """
        from c4f import *
        screen = Screen(200, 100)
        screen.clear("red")
        await screen.frame()
        print("ready")
        while True:
            for event in screen.events():
                if event.type in (KEYDOWN, KEYUP):
                    print(event.type, event.key)
                elif event.type != MOUSEMOVE:
                    print(event.type, event.x, event.y, screen.pressed(K_LEFT))
            await screen.frame()
        """
    )
    printed(game, "ready")
    picture(game, (200, 100))
    game.key_down("left")
    for key in ("a", "1", "space", "return", "escape"):
        game.tap(key)
    game.click(150, 30)
    assert printed(game, "mouse up 150 30 True")[1:] == [
        "key down left",
        *(
            f"key {way} {key}"
            for key in ("a", "1", "space", "return", "escape")
            for way in ("down", "up")
        ),
        "mouse down 150 30 True",
        "mouse up 150 30 True",
    ]


def test_time_chance_and_order_are_those_of_a_separate_headless_process(host, project):
    source = """
        import datetime, random, time
        import pygame

        class Rock:
            def __init__(self):
                self.size = random.randint(1, 99)

        def deep(levels):
            return deep(levels - 1) if levels else time.sleep(0.25)

        pygame.display.set_mode((50, 50))
        start = time.monotonic()
        deep(200)
        print(round(time.monotonic() - start, 4))
        while time.monotonic() < start + 0.5:
            pass
        for frame in range(31):
            pygame.display.flip()
        print(round(time.monotonic() - start, 2), datetime.datetime.now().strftime("%Y %H:%M:%S"))
        print([rock.size for rock in {Rock() for _ in range(6)}], {"snake", "tank", "ship"})
        print(random.random(), time.time(), pygame.font.SysFont("arial", 20).size("Tăng 得分"))
        print("end")
        """
    lines = printed(host(source), "end")
    assert lines[:2] == ["0.25", "1.0 2025 12:00:01"]
    assert lines[2].endswith(" {'snake', 'tank', 'ship'}")
    for hash_seed in ("1", "2"):
        other = command("run", project(source), "--headless", "--seed", 7, PYTHONHASHSEED=hash_seed)
        assert other.stdout.splitlines() == lines


SCENE = """
    from c4f import Screen
    screen = Screen(400, 300)
    screen.clear("navy")
    screen.rect(10, 10, 80, 40, "red")
    screen.rect(50, 30, 80, 40, "rgba(0, 255, 0, 0.5)")
    screen.circle(200, 50, 30, "yellow")
    screen.circle(300, 200, 80, "white", 10)
    screen.polygon([(20, 100), (220, 100), (20, 200)], "lime")
    screen.polygon([(300, 20), (360, 20), (360, 80)], "cyan", 8)
    screen.line(20, 280, 200, 220, "orange", 9)
    screen.image(280, 190, "bilder/旗 cờ ä.png")
    screen.image(140, 170, "bilder/旗 cờ ä.png", 60, angle=90)
    screen.text(20, 205, "Größe Điểm 得分", size=28, bold=True)
    await screen.frame()
    print("ready")
    while True:
        await screen.frame()
    """


def test_shapes_images_and_text_look_the_same(host, play):
    files = {"bilder/旗 cờ ä.png": flag()}
    game = host(SCENE, files)
    printed(game, "ready")
    shot = picture(game, (400, 300))
    expected = {
        (5, 5): (0, 0, 128),
        (20, 20): RED,
        (70, 40): (127, 128, 0),
        (200, 50): (255, 255, 0),
        (300, 120): WHITE,
        (300, 150): (0, 0, 128),
        (40, 120): GREEN,
        (285, 200): RED,
        (315, 200): BLUE,
        (170, 165): RED,
        (170, 205): BLUE,
    }
    for place, colour in expected.items():
        assert shot.getpixel(place) == pytest.approx(colour, abs=2), place
    reference = play(SCENE, files)
    reference.step()
    assert differing_pixels(shot, reference.screenshot()) == 0


def test_surfaces_keep_their_pixels_and_can_be_read(host):
    game = host(
        """
        import pygame
        screen = pygame.display.set_mode((300, 100))
        stamp = pygame.Surface((20, 20))
        for x, colour in ((0, "red"), (20, "blue")):
            stamp.fill(colour)
            screen.blit(stamp, (x, 0))
        screen.set_clip((40, 0, 10, 100))
        screen.fill("white")
        screen.set_clip(None)
        font = pygame.font.SysFont("simhei", 40)
        for x, sign in ((100, "一"), (150, "赢"), (200, "e"), (250, "ễ")):
            screen.blit(font.render(sign, True, "green"), (x, 20))
        print([tuple(screen.get_at((x, 5))) for x in (5, 25, 45, 55)])
        print(pygame.mixer.Sound("tiếng.wav").get_length(), open("wörter.txt").read())
        pygame.display.flip()
        screen.fill("yellow")
        print("ready")
        pygame.time.wait(600_000)
        """,
        {"tiếng.wav": beep(1), "wörter.txt": "Grüße 你好"},
    )
    assert printed(game, "ready")[:2] == [
        str([(*colour, 255) for colour in (RED, BLUE, WHITE, BLACK)]),
        "1.0 Grüße 你好",
    ]
    shot = picture(game, (300, 100))
    assert shot.getpixel((55, 5)) == BLACK, "what is not flipped must not show"
    boxes = [box_of(shot.crop((x, 0, x + 50, 100)), GREEN, 120) for x in (100, 150, 200, 250)]
    one, win, plain, accented = (bottom - top for _, top, _, bottom in boxes)
    assert one < 6 < 30 < win, "an empty box would be as high for both"
    assert accented > plain + 10


def test_a_prompt_is_answered_and_an_error_names_the_learners_line(host):
    game = host(
        """
        import turtle
        import rules
        print "ready"
        turtle.onkey(lambda: rules.share(turtle.numinput("Cake", "Guests?")), "space")
        turtle.listen()
        turtle.done()
        """,
        {"rules.py": "def share(guests):\n    print 7 / 2, guests\n    return 12 / (guests - 4)\n"},
    )
    printed(game, "ready")
    game.until(lambda: game.frame if isinstance(game, Headless) else game.screenshot().width > 500)
    width = game.screenshot().width
    game.tap("space")
    if hasattr(game, "window"):
        game.until(lambda: game.screenshot().width > width)
    game.answer("4")
    game.until(lambda: "Called from" in game.messages() and "4.0" in game.output())
    assert game.output() == "ready\n3 4.0\n"
    notice, first, *rest = game.messages().splitlines()
    assert notice.startswith("Running as Python 2")
    assert first.startswith("rules.py, line 3: guests - 4 is 0")
    assert rest[0] == "    return 12 / (guests - 4)"
    assert rest[3] == "Called from main.py, line 4:"
    assert rest[-1].startswith("ZeroDivisionError")
    assert "quarters" not in "".join(rest).lower()
    assert "turtle.py" not in "".join(rest)


def test_emoji_are_in_colour_and_one_em_wide_also_when_written_as_several_characters(host):
    # A woman and a rocket are joined to an astronaut, and two letters to the flag of Japan.
    game = host(
        """
        from c4f import *
        screen = Screen(240, 60)
        screen.clear("black")
        screen.text(0, 0, "🟦👩🏽‍🚀🇯🇵🟩", "black", size=40)
        await screen.frame()
        print("ready")
        while True:
            await screen.frame()
        """
    )
    printed(game, "ready")
    shot = picture(game, (240, 60))
    left, top, right, bottom = shot.getbbox()
    assert (left, right, bottom - top) == pytest.approx((0, 160, 40), abs=2)
    blue, sun, green = (shot.getpixel((x, (top + bottom) // 2)) for x in (20, 100, 140))
    # Twemoji's own #55ACEE, #ED1B2F and #78B159.
    assert (*blue, *sun, *green) == pytest.approx((85, 172, 238, 237, 27, 47, 120, 177, 89), abs=3)
