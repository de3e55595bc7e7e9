"""Makes many small seeded pictures, and prints each one's kind, result and pixels."""

import base64
import json
import random
import zlib

import pygame
from pygame import Surface, draw, gfxdraw, transform

pygame.init()
pygame.display.set_mode((10, 10))
chance = random.Random(1)
number = chance.randint
SIDE, EACH = 48, 12
BLENDS = [
    getattr(pygame, f"BLEND_{to}_{how}")
    for to in ("RGB", "RGBA")
    for how in ("ADD", "SUB", "MULT", "MIN", "MAX")
]


def colour(alpha=None):
    return number(60, 255), number(0, 255), number(0, 255), alpha or number(1, 255)


def place():
    return number(-6, SIDE + 6), number(-6, SIDE + 6)


def places(fewest=3):
    return [place() for _ in range(number(fewest, 7))]


def box():
    return number(-5, 20), number(-5, 20), number(4, 40), number(4, 40)


def patchwork(flags=None):
    size = number(12, 30), number(12, 30)
    made = Surface(size, chance.choice([0, pygame.SRCALPHA]) if flags is None else flags)
    for _ in range(6):
        made.fill(colour(chance.choice([255, None])), (number(0, 20), number(0, 20), 12, 9))
    return made


def keyed():
    made = patchwork(0)
    made.set_colorkey("black")
    return made


def veiled():
    made = chance.choice([patchwork, keyed])()
    made.set_alpha(number(0, 255))
    return made


def inside(page):
    part = page.subsurface(5, 6, 30, 31).subsurface(2, 2, 25, 25)
    part.set_clip(box())
    part.fill(colour(), box())
    draw.circle(part, "red", (9, 9), 12)
    draw.line(part, "blue", place(), place(), 3)
    page.blit(part.copy(), (30, 30))
    return part.get_clip() or None, part.get_abs_offset(), part.get_at((3, 3))


def dotted(page):
    for _ in range(200):
        page.set_at(place(), colour())
        page.set_at(place(), page.get_at((number(0, SIDE - 1), number(0, SIDE - 1))))


def loaded(page):
    picture = pygame.image.load(chance.choice(["soft.png", "indexed.png", "holed.gif", "flag.bmp"]))
    picture = chance.choice([Surface.convert, Surface.convert_alpha, Surface.copy])(picture)
    return page.blit(picture, (4, 4)), pygame.mask.from_surface(picture).count()


def scrolled(page):
    page.blit(patchwork(), (9, 9))
    page.scroll(
        number(-20, 20),
        number(-20, 20),
        chance.choice([0, pygame.SCROLL_ERASE, pygame.SCROLL_REPEAT]),
    )


def flooded(page):
    draw.lines(page, "white", True, places())
    return draw.flood_fill(page, colour(), (20, 20))


def far(page):
    reach, top = 10 ** number(5, 6), number(0, 20)
    draw.polygon(page, colour(), [(-reach, top), (reach, top), (reach, 30), (-reach, 30)])
    draw.line(page, colour(), (top, -reach), (top, reach), 3)


def copied(page):
    source = veiled()
    page.blit(source.subsurface(2, 2, 9, 9), (30, 30))
    source.set_clip(1, 1, 5, 5)
    return source.copy().get_clip(), transform.average_color(patchwork())


def changed(change):
    def sketch(page):
        made = change(chance.choice([patchwork, keyed])())
        page.blit(made, (1, 1))
        return made.get_size()

    return sketch


def ignored(*results):
    return None


SKETCHES = {
    "rect": lambda page: draw.rect(page, colour(), box(), number(0, 6)),
    "circle": lambda page: draw.circle(page, colour(), (24, 24), number(1, 26)),
    "line": lambda page: ignored(draw.line(page, colour(), place(), place(), number(1, 6))),
    "grid": lambda page: [
        draw.line(page, colour(), (x, y), chance.choice([(x, number(0, 60)), (number(0, 60), y)]))
        for x, y in places()
    ],
    "lines": lambda page: draw.lines(
        page, colour(), number(0, 1), [(x // 2 + 9, y // 2 + 9) for x, y in places(2)], number(1, 4)
    ),
    "polygon": lambda page: ignored(draw.polygon(page, colour(), places())),
    "dots": dotted,
    "scroll": scrolled,
    "flood": flooded,
    "subsurface": inside,
    "file": loaded,
    "blit": lambda page: page.blit(patchwork(), place(), chance.choice([None, box()])) or None,
    "key": lambda page: page.blit(keyed(), place()),
    "alpha": lambda page: page.blit(veiled(), (9, 9)),
    "blend": lambda page: page.blit(patchwork(), (9, 9), None, chance.choice(BLENDS)),
    "tint": lambda page: page.fill(colour(), box(), chance.choice(BLENDS)),
    "scale": changed(lambda s: transform.scale(s, (number(1, 46), number(1, 46)))),
    "scale2x": changed(transform.scale2x),
    "flip": changed(lambda s: transform.flip(s, number(0, 1), number(0, 1))),
    "rotate": changed(
        lambda s: transform.rotate(s, chance.choice([90, -90, 180, number(-400, 400), 12.5]))
    ),
    "chop": changed(lambda s: transform.chop(s, (3, 4, 5, 6))),
    "invert": changed(transform.invert),
    "grey": changed(lambda s: transform.grayscale(s.convert_alpha())),
    "bytes": changed(
        lambda s: pygame.image.frombytes(pygame.image.tobytes(s, "RGB", True), s.get_size(), "RGB")
    ),
    "mask": changed(lambda s: pygame.mask.from_surface(s).to_surface(unsetcolor=(0, 0, 0, 0))),
    "thin ring": lambda page: draw.circle(page, colour(), (24, 24), number(1, 26), 1),
    "ring": lambda page: draw.circle(page, colour(), (24, 24), number(3, 23), number(1, 6)),
    "quadrant": lambda page: ignored(
        draw.circle(page, colour(), (24, 24), 20, number(0, 4), True, False, number(0, 1))
    ),
    "ellipse": lambda page: draw.ellipse(
        page, colour(), (2, 3, number(4, 40), number(4, 40)), number(0, 4)
    ),
    "rounded": lambda page: draw.rect(
        page, colour(), (2, 3, number(12, 40), number(12, 40)), number(0, 4), number(1, 12)
    ),
    "arc": lambda page: ignored(
        draw.arc(page, colour(), (2, 3, 40, 30), number(0, 6), number(0, 6), number(1, 6))
    ),
    "gfx": lambda page: (
        gfxdraw.filled_circle(page, 20, 20, number(2, 20), colour()),
        gfxdraw.box(page, box(), colour()),
        gfxdraw.pie(page, 24, 24, 20, 10, 100, colour()),
    ),
    "soft": lambda page: ignored(
        draw.aaline(page, colour(255), place(), place()),
        draw.aacircle(page, colour(255), (24, 24), 15, number(0, 3)),
    ),
    "smoothscale": changed(
        lambda s: transform.smoothscale(s.convert_alpha(), (number(4, 46), number(4, 46)))
    ),
    "rotozoom": changed(
        lambda s: transform.rotozoom(s.convert_alpha(), chance.choice([0, number(1, 359)]), 1.3)
    ),
    "blur": changed(
        lambda s: chance.choice([transform.box_blur, transform.gaussian_blur])(s.convert_alpha(), 2)
    ),
    "far": far,
    "copy": copied,
}

for kind, sketch in SKETCHES.items():
    for _ in range(EACH):
        page = Surface(
            (SIDE, SIDE),
            0 if kind in ("gfx", "soft", "copy") else chance.choice([0, pygame.SRCALPHA]),
        )
        page.fill((20, 30, 40, 255))
        result = repr(sketch(page))
        pixels = base64.b64encode(zlib.compress(pygame.image.tobytes(page, "RGBA"))).decode()
        print(json.dumps([kind, result, pixels]))
    pygame.time.wait(1)
print("end")
