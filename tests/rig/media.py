"""Small pictures and sounds, and ways to look at a screenshot."""

import io
import wave

from PIL import Image, ImageChops, ImageFilter

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def encoded(image, kind="PNG"):
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


def flag(kind="PNG"):
    """40 x 20: red on the left, blue on the right."""
    image = Image.new("RGB", (40, 20), RED)
    image.paste(BLUE, (20, 0, 40, 20))
    return encoded(image, kind)


def beep(seconds, rate=44100):
    """A square wave of 441 Hz."""
    period = (b"\x00\x40" * 50 + b"\x00\xc0" * 50) * round(seconds * rate / 100)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes(period)
    return file.getvalue()


def unlike(one, other, tolerance):
    """A mask of the pixels in which some channel differs by more than the tolerance."""
    red, green, blue = ImageChops.difference(one, other).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return most.point(lambda level: 255 * (level > tolerance))


def box_of(image, colour, tolerance=40):
    """Left, top, right and bottom of the pixels that have about this colour, or None."""
    return ImageChops.invert(
        unlike(image, Image.new("RGB", image.size, colour), tolerance)
    ).getbbox()


def differing_pixels(one, other):
    """How many pixels differ plainly. A one-pixel seam, as from softer edges, does not count."""
    assert one.size == other.size
    return unlike(one, other, 48).filter(ImageFilter.MinFilter(3)).histogram()[255]
