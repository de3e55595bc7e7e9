"""The same program on our Pygame Zero and on the real one, which runs on pygame-ce."""

import pytest

from quarters.core.built import BUNDLED
from rig.oracles import on_the_real_library

FILES = {
    "images/ship.png": (BUNDLED / "arcade/images/space_shooter/playerShip1_blue.png").read_bytes(),
    "sounds/coin.wav": (BUNDLED / "arcade/sounds/coin1.wav").read_bytes(),
    "music/tune.ogg": (BUNDLED / "arcade/sounds/rockHit2.ogg").read_bytes(),
    "fonts/serif.ttf": (BUNDLED / "fonts/serif.ttf").read_bytes(),
}  # fmt: skip
START = "import os\nos.environ['SDL_AUDIODRIVER'] = 'dummy'\nimport pgzrun, pygame, zlib\n"


@pytest.fixture
def both(project, prints):
    def run(source):
        source = START + source + "\npgzrun.go()"
        real = on_the_real_library(project(source, FILES), oracle="pgzero")
        assert real
        return prints(source, FILES), real

    return run


def largest_difference(*pictures):
    return max(abs(one - other) for one, other in zip(*map(bytes.fromhex, pictures), strict=True))


NUMBERS = """
ship = Actor("ship", anchor=("left", "bottom"), midtop=(100, 20))
for angle in (0, 30, 90, 200.5):
    ship.angle = angle
    print(ship.size, [round(each, 3) for each in (*ship.pos, *ship.topleft)])
box = Rect((90, 10), (50, 50))
for code in (
    "ship.colliderect(box)", "box.colliderect(ship)", "box.collidelist([ship])", "Rect(ship)",
    "pygame.Rect(ship._rect)", "box.colliderect(ship._rect)", "ZRect(box)", "ship.clip(box)",
    "type(box.move(1, 1)).__name__", "box.collidepoint(ship.pos)", "Rect(*ship)", "box.copy().x",
    "box.centrex", "setattr(box, 'centrex', 1)", "Actor('none')", "sounds.none", "keyboard.no",
    "tone.play('A4', 0)", "pygame.Surface((9, 9)).blit(images.ship, ship)",
):
    try:
        print(code, eval(code))
    except Exception as error:
        print(code, type(error).__name__)
print(sorted((key.name, key.value) for key in keys), list(keymods), list(mouse))
starred = {}
exec("from pgzrun import *", starred)
print(sorted(starred), pgzrun.sys.modules["__main__"].images is images)
print(pygame.mixer.get_init(), round(sounds.coin.get_length(), 2), images.ship.get_size())
for pitch, seconds in (("A4", 0.2), ("C#6", 0.01), ("Eb2", 1), (333.3, 1000.5 / 22050)):
    print(zlib.crc32(tone.create(pitch, seconds).get_raw()))

def on_key_down(key, mod, unicode):
    print(repr(key), mod, unicode, keyboard.a, keyboard[keys.B])
def on_mouse_move(pos, rel, buttons):
    print(pos, rel, buttons)
def on_mouse_down(button):
    print(repr(button))
def arrived():
    print(ship.x, screen.width, screen.height, pygame.display.get_caption()[0])
    music.play_once("tune")
def on_music_end():
    print("the end")
    exit()
for kind, facts in (
    (pygame.KEYDOWN, dict(key=pygame.K_a, mod=0, unicode="a")),
    (pygame.MOUSEMOTION, dict(pos=(1, 2), rel=(3, 4), buttons=(0, 0, 1))),
    (pygame.MOUSEBUTTONDOWN, dict(pos=(1, 2), button=4)),
):
    pygame.event.post(pygame.event.Event(kind, facts))
animate(ship, x=300, duration=0.1, tween="bounce_end", on_finished=arrived)
"""


def test_actors_tones_handlers_and_errors_are_alike(both):
    ours, real = both(NUMBERS)
    assert ours == real


SHAPES = """
WIDTH, HEIGHT = 300, 200
def draw():
    screen.fill((10, 60, 90))
    screen.blit("ship", (-20, 5.7))
    ship = Actor("ship", (200.5, 60))
    ship.angle = 90
    ship.draw()
    screen.draw.line((0.4, 199), (299, 100.6), "white")
    screen.draw.circle((50, 150), 30, "#ff8800")
    screen.draw.filled_circle((120, 150), 20.5, (0, 255, 0))
    screen.draw.rect(ZRect(160.5, 130, 40, 40), "yellow")
    screen.draw.filled_rect(Rect(220, 130, 40, 40), (255, 0, 0, 99))
    print(pygame.image.tobytes(screen.surface, "RGB").hex())
    exit()
"""


def test_shapes_and_actors_are_painted_alike(both):
    [ours], [real] = both(SHAPES)
    assert largest_difference(ours, real) <= 2


# Letters are painted differently, so both sides get the same "letters": a ramp of alpha.
EFFECTS = """
from pgzero import ptext
class Font(pygame.font.Font):
    def render(self, text, antialias, colour):
        made = pygame.Surface((16, self.get_height()), pygame.SRCALPHA)
        for x in range(16):
            made.fill((*colour[:3], 17 * x), (x, 2, 1, made.get_height() - 4))
        return made
ptext.getfont = lambda *names: Font(None, 40)
for options in (
    dict(alpha=0.3), dict(gcolor="blue"), dict(owidth=1, ocolor="green"),
    dict(shadow=(1, -2), scolor="white"), dict(color=(9, 9, 9, 0), owidth=1, ocolor="green"),
    dict(color=(9, 9, 9, 0), shadow=(2, 2), scolor="green"),
    dict(owidth=2, gcolor="red", alpha=0.8),
):
    paper = pygame.Surface((30, 70))
    paper.fill("gray")
    ptext.draw("a\\nb", (1, 1), surf=paper, **{"color": "orange", **options})
    print(pygame.image.tobytes(paper, "RGB").hex())
exit()
"""


def test_the_effects_of_text_give_the_pixels_that_numpy_gives(both):
    ours, real = both(EFFECTS)
    assert len(set(real)) == 7
    for pair in zip(ours, real, strict=True):
        assert largest_difference(*pair) <= 2


def test_text_takes_the_same_room(both):
    ours, real = both("""
from pgzero import ptext
for options in (
    dict(topleft=(5, 5)), dict(center=(99, 99), fontsize=60, owidth=1),
    dict(midright=(99, 9), width=90, lineheight=1.5), dict(pos=(9, 9), angle=33),
):
    surface, place = ptext.draw("Game over, try again", **options)
    print(surface.get_size(), place)
surface, place = ptext.drawbox("What is the capital of France?", (10, 10, 300, 150))
print(surface.get_size(), place)
exit()""")
    assert ours == real
