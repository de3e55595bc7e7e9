"""The same programs on pygame-ce and on ours."""

import base64
import io
import json
import zlib
from collections import defaultdict
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from quarters.core.built import BUNDLED
from rig.media import box_of, encoded, flag
from rig.oracles import on_the_real_library

PROGRAMS = Path(__file__).parent / "pygame_programs"
ROUNDING = 3  # levels of a channel: SDL's blending rounds in several ways
# Against pygame-ce, these may differ along their edges, by one pixel.
OWN_EDGES = {"ring", "quadrant", "ellipse", "rounded", "arc", "gfx", "soft"}
# Between the two painters, these may differ by so many levels on average.
SMOOTHED = {"soft": 1, "smoothscale": 1, "rotozoom": 3, "blur": 1}


def program(name):
    return (PROGRAMS / f"{name}.py").read_bytes()


def test_geometry_computes_alike(project, prints):
    assert prints(program("geometry")) == on_the_real_library(project(program("geometry")))


AGAIN = """
    import pygame
    from pygame import display, event, key, mixer, mouse, time
    for number in (1, 2):
        pygame.register_quit(lambda number=number: print("farewell", number))
    mixer.init(22050)
    for colour, end in (("red", pygame.quit), ("blue", display.quit), ("green", pygame.quit)):
        pygame.init()
        screen = display.set_mode((9, 9))
        screen.fill(colour)
        print([screen.copy().get_at((0, 0)) for _ in range(2)], display.get_caption()[0])
        time.wait(20)
        print(event.get(pygame.USEREVENT), event.get_blocked(pygame.KEYUP), key.get_repeat())
        print(mouse.get_visible(), mixer.get_init(), mixer.get_num_channels())
        event.post(pygame.Event(pygame.USEREVENT))
        time.set_timer(pygame.USEREVENT, 5)
        event.set_blocked(pygame.KEYUP)
        key.set_repeat(9)
        display.set_caption(colour)
        mouse.set_visible(False)
        mixer.set_num_channels(3)
        end()
    """
ARGUMENTS = """
    import pygame
    from pygame import draw, freetype
    pygame.init()
    page = pygame.Surface((40, 40))
    print(bool(draw.arc(page, "red", (5, 5, 30, 30), 7, 0.2)))
    print(draw.aaline(page, "red", (5, 5), (30, 20), False))
    font = freetype.SysFont(None, 20, bold=True)
    boxes = [font.get_rect("Game over", rotation=angle) for angle in (0, 90)]
    print(font.strong, font.oblique, [box.w > box.h for box in boxes])
    channel = pygame.mixer.Channel(0)
    for volume in (0.5, -1):
        channel.set_volume(volume)
    print(channel.get_volume())
    """


@pytest.mark.parametrize("source", [AGAIN, ARGUMENTS], ids=["after quit", "rare arguments"])
def test_it_answers_alike(project, prints, source):
    assert prints(source) == on_the_real_library(project(source))


def picture_files():
    soft = Image.new("RGBA", (30, 30), (250, 240, 10, 0))
    ImageDraw.Draw(soft).ellipse((3, 3, 26, 26), (200, 30, 90, 255), (0, 90, 200, 100), 3)
    indexed = soft.convert("RGB").quantize(3)
    indexed.info["transparency"] = indexed.getpixel((0, 0))
    return {
        "soft.png": encoded(soft),
        "indexed.png": encoded(indexed),
        "holed.gif": encoded(indexed, "GIF"),
        "flag.bmp": flag("BMP"),
    }


def sketches(lines):
    """For each kind, its results and its pictures."""
    found = defaultdict(list)
    for kind, result, pixels in map(json.loads, lines[:-1]):
        rgba = zlib.decompress(base64.b64decode(pixels))
        found[kind].append((result, Image.frombytes("RGBA", (48, 48), rgba)))
    return found


def difference(one, other):
    """By how many levels each pixel differs, in the channel where that is most."""
    most, *others = ImageChops.difference(one, other).split()
    for channel in others:
        most = ImageChops.lighter(most, channel)
    return most


def faults(ours, theirs, is_alike):
    assert list(ours) == list(theirs) != []
    return [
        (kind, at, result, expected)
        for kind in theirs
        for at, ((result, picture), (expected, original)) in enumerate(
            zip(ours[kind], theirs[kind], strict=True)
        )
        if result != expected or not is_alike(kind, difference(picture, original))
    ]


def test_sketches_look_as_on_the_real_library(project, prints):
    def is_alike(kind, levels):
        seen = levels.filter(ImageFilter.MinFilter(3)) if kind in OWN_EDGES else levels
        count = sum(levels.histogram()[48:])
        return seen.getextrema()[1] <= ROUNDING and count < 200

    files = picture_files()
    real = sketches(on_the_real_library(project(program("sketchbook"), files)))
    assert faults(sketches(prints(program("sketchbook"), files)), real, is_alike) == []


def is_the_same_scene(kind, levels):
    """Our edges are soft, and a line whose ends differ in colour changes in steps."""
    return levels.filter(ImageFilter.MinFilter(3)).getextrema()[1] <= 24


def test_flat_opengl_looks_as_on_mesa(project, prints, desktop):
    real = on_the_real_library(project(program("flat_scenes")), oracle="opengl", desktop=desktop)
    ours = sketches(prints(program("flat_scenes")))
    assert faults(ours, sketches(real), is_the_same_scene) == []


# The console keeps too little for all that the sketchbook prints.
AS_A_PICTURE = """
    import builtins, pygame
    lines = []
    builtins.print = lines.append
    import sketchbook
    text = "\\n".join(lines).encode().ljust(3 * 500 * 500)
    pygame.display.set_mode((500, 500)).blit(pygame.image.frombytes(text, (500, 500), "RGB"))
    pygame.display.flip()
    pygame.time.wait(600_000)
    """


def shown_lines(page):
    page.until(lambda: page.screenshot().tobytes().rstrip().endswith(b"\nend"))
    return page.screenshot().tobytes().decode().rstrip().splitlines()


def test_sketches_have_the_same_pixels_in_the_page(project, prints, in_browser):
    def is_alike(kind, levels):
        if kind in SMOOTHED:
            return sum(levels.tobytes()) / 48**2 <= SMOOTHED[kind]
        return levels.getextrema()[1] <= ROUNDING

    files = picture_files()
    native = sketches(prints(program("sketchbook"), files))
    page = in_browser(project(AS_A_PICTURE, {"sketchbook.py": program("sketchbook"), **files}))
    assert faults(sketches(shown_lines(page)), native, is_alike) == []


TEXTS = """
    import pygame
    pygame.init()
    screen = pygame.display.set_mode((500, 300))
    for top, font in enumerate([
        pygame.font.Font(None, 48), pygame.font.Font("freesansbold.ttf", 32),
        pygame.font.Font("own.ttf", 30),
    ]):
        print(font.get_ascent(), font.get_descent(), font.get_height(), font.get_linesize())
        text = font.render("Score: 120 gems", True, ("red", "green", "blue")[top])
        screen.blit(text, text.get_rect(center=(250, 50 + 100 * top)))
    pygame.display.flip()
    """


def test_the_page_keeps_the_colours_under_transparent_pixels(project, in_browser):
    rgba = Image.new("RGBA", (3, 2), (200, 100, 50, 0))
    rgba.putpixel((2, 1), (1, 2, 3, 128))
    pictures = {"rgba": rgba, "grey": rgba.convert("LA"), "palette": rgba.quantize(2)}
    files, wanted = {}, []
    for name, picture in pictures.items():
        picture.save(file := io.BytesIO(), "PNG")
        files[f"{name}.png"] = file.getvalue()
        wanted += [str(Image.open(file).convert("RGBA").getpixel(at)) for at in ((0, 0), (2, 1))]
    source = f"""
        import pygame
        for name in {list(files)}:
            for at in (0, 0), (2, 1):
                print(tuple(pygame.image.load(name).get_at(at)))
        print("done")
    """
    page = in_browser(project(source, files))
    page.until(lambda: "done" in page.output())
    assert page.output().splitlines()[:-1] == wanted


def test_texts_take_the_room_that_they_take_on_the_real_library(project, play):
    files = {"own.ttf": (BUNDLED / "fonts" / "serif-italic.ttf").read_bytes()}
    folder = project(TEXTS + "pygame.image.save(screen, 'real.png')", files)
    printed, real = on_the_real_library(folder), Image.open(folder / "real.png").convert("RGB")
    game = play(TEXTS, files)
    game.step()
    assert game.output.splitlines() == printed
    for colour in ((255, 0, 0), (0, 255, 0), (0, 0, 255)):
        assert box_of(game.screenshot(), colour) == pytest.approx(box_of(real, colour), abs=6)


def test_a_cursor_can_be_set_and_read_back(prints):
    source = """
        import pygame
        pygame.mouse.set_cursor(pygame.cursors.Cursor(pygame.SYSTEM_CURSOR_HAND))
        print(pygame.mouse.get_cursor().data == (pygame.SYSTEM_CURSOR_HAND,))
        pygame.mouse.set_cursor(*pygame.cursors.diamond)
        print(pygame.mouse.get_cursor() == pygame.cursors.diamond)
        """
    assert prints(source) == ["True", "True"]
