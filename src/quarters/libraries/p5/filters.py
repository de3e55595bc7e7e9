"""What filter(), mask() and blend() do to pixels, which are four bytes each."""

from collections.abc import Callable

from quarters.libraries.p5.dialects import dialect

FILTERS = (
    "THRESHOLD", "GRAY", "GREY", "GRAYSCALE", "OPAQUE", "OPACITY", "INVERT", "POSTERIZE", "ERODE",
    "DILATE", "BLUR", "GAUSSIAN_BLUR", "BOX_BLUR",
)  # fmt: skip
BLENDS: dict[str, Callable[[int, int], int]] = {
    "BLEND": lambda below, above: above,
    "ADD": lambda below, above: min(below + above, 255),
    "SUBTRACT": lambda below, above: max(below - above, 0),
    "LIGHTEST": max,
    "DARKEST": min,
    "DIFFERENCE": lambda below, above: abs(below - above),
    "EXCLUSION": lambda below, above: below + above - 2 * below * above // 255,
    "MULTIPLY": lambda below, above: below * above // 255,
    "SCREEN": lambda below, above: 255 - (255 - below) * (255 - above) // 255,
}


def _greys(pixels: bytearray) -> bytes:
    red, green, blue = (299, 587, 114) if dialect.family == "pypi" else (213, 715, 72)
    colours = zip(pixels[::4], pixels[1::4], pixels[2::4], strict=True)
    return bytes((red * r + green * g + blue * b + 500) // 1000 for r, g, b in colours)


def _table(kind: str, level: float | None) -> bytes:
    if kind == "INVERT":
        return bytes(range(255, -1, -1))
    if kind == "THRESHOLD":
        least = int((128 if dialect.is_vispy else 255) * (0.5 if level is None else level))
        return bytes(255 * (value >= least) for value in range(256))
    if kind != "POSTERIZE":
        return bytes(range(256))
    if dialect.family == "pypi":
        dropped = 8 - min(max(int(level or 1).bit_length(), 1), 8)
        return bytes(value >> dropped << dropped for value in range(256))
    if level is None or not 2 <= level <= 255:
        raise ValueError("POSTERIZE needs a number of levels from 2 to 255.")
    return bytes(round((value * int(level) >> 8) * 255 / (int(level) - 1)) for value in range(256))


def apply_filter(pixels: bytearray, width: int, kind: str, level: float | None) -> None:
    """Any but the blurs, which a painter does."""
    if kind in ("OPAQUE", "OPACITY"):
        share = 1 if kind == "OPAQUE" else 0.5 if level is None else min(max(level, 0), 1)
        pixels[3::4] = bytes([int(share * 255)]) * (len(pixels) // 4)
    elif kind in ("ERODE", "DILATE"):
        _spread(pixels, width, min if kind == "ERODE" else max)
    else:
        table = _table(kind, level)
        greys = None if kind in ("INVERT", "POSTERIZE") else _greys(pixels)
        for at in range(3):
            pixels[at::4] = (greys or pixels[at::4]).translate(table)


def _spread(pixels: bytearray, width: int, pick: Callable[..., int]) -> None:
    """Each pixel becomes the darkest or the lightest of itself and its four neighbours."""
    old, greys = bytes(pixels), _greys(pixels)
    for at in range(len(greys)):
        x = at % width
        near = [at, at - (x > 0), at + (x < width - 1), at - width, at + width]
        best = pick((each for each in near if 0 <= each < len(greys)), key=greys.__getitem__)
        pixels[4 * at : 4 * at + 4] = old[4 * best : 4 * best + 4]


def apply_blend(below: bytearray, above: bytearray, mode: str) -> None:
    mix, shares = BLENDS[mode], above[3::4]
    for at in range(3):
        below[at::4] = bytes(
            old + (mix(old, new) - old) * share // 255
            for old, new, share in zip(below[at::4], above[at::4], shares, strict=True)
        )
    below[3::4] = bytes(map(max, below[3::4], shares))


def apply_mask(pixels: bytearray, mask: bytearray) -> None:
    """Processing takes the mask's blue, and the others its alpha."""
    shares = mask[2 if dialect.family == "processing" else 3 :: 4]
    pixels[3::4] = bytes(own * new // 255 for own, new in zip(pixels[3::4], shares, strict=True))
