"""Colours, from numbers in the current colour mode or from names."""

import colorsys
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from quarters.core.commands import channels
from quarters.core.error_facts import Problem, with_facts
from quarters.libraries.colours import css_colour
from quarters.libraries.current import session
from quarters.libraries.p5.arguments import number_in
from quarters.libraries.p5.dialects import BYTES, Ranges, dialect

Shares = tuple[float, float, float, float]  # red, green, blue and alpha, from 0 to 1
_KEYWORDS = (
    ("RGB", ("red", "green", "blue")),
    ("RGB", ("r", "g", "b")),
    ("HSB", ("hue", "saturation", "brightness")),
    ("HSB", ("h", "s", "b")),
    ("RGB", ("gray",)),
)
_PLAIN = frozenset({int, float})


class ColourMode(NamedTuple):
    """What the numbers of a colour mean."""

    name: str = "RGB"
    rgb: Ranges = BYTES
    hsb: Ranges = BYTES
    hsl: Ranges = BYTES

    @property
    def ranges(self) -> Ranges:
        return self.rgb if self.name == "RGB" else self.hsb if self.name == "HSB" else self.hsl


class SketchMode:
    """The mode of the sketch's own canvas, by which a Color is made and read."""

    get: Callable[[], ColourMode] = ColourMode


def packed(shares: Shares) -> int:
    red, green, blue, alpha = shares
    return (
        int(red * 255 + 0.5) << 24
        | int(green * 255 + 0.5) << 16
        | int(blue * 255 + 0.5) << 8
        | int(alpha * 255 + 0.5)
    )


def unpacked(colour: int) -> Shares:
    red, green, blue, alpha = channels(colour)
    return red / 255, green / 255, blue / 255, alpha / 255


def _share(value: float, most: float) -> float:
    return (value / most if value < most else 1.0) if value > 0 else 0.0


def shares_of(values: Sequence[Any], mode: ColourMode, named: dict[str, Any] | None) -> Shares:
    if named:
        return _by_keywords(values, mode, dict(named))
    count, (first, second, third, opaque) = len(values), mode.ranges
    if not (0 < count <= 4 and _PLAIN.issuperset(map(type, values))):
        return _of_objects(values, mode)
    alpha = 1.0 if count & 1 else _share(values[-1], opaque)
    if count > 2:
        a, b, c = _share(values[0], first), _share(values[1], second), _share(values[2], third)
        if mode.name == "RGB":
            return a, b, c, alpha
        rgb = colorsys.hsv_to_rgb(a, b, c) if mode.name == "HSB" else colorsys.hls_to_rgb(a, c, b)
        return *rgb, alpha
    value = values[0]
    if dialect.family == "processing" and type(value) is int and not 0 <= value <= 0xFFFFFF:
        red, green, blue, own = unpacked((value << 8 | value >> 24 & 255) & 0xFFFFFFFF)
        return red, green, blue, own * alpha
    if dialect.family == "pypi":
        return _share(value, first), _share(value, second), _share(value, third), alpha
    grey = _share(value, first if dialect.family == "processing" else third)
    return grey, grey, grey, alpha


def _of_objects(values: Sequence[Any], mode: ColourMode) -> Shares:
    if not 0 < len(values) <= 4:
        raise with_facts(ValueError("Failed to parse color."), Problem.BAD_COLOUR_NUMBERS)
    first, *rest = values
    if isinstance(first, Color | str) and len(rest) < 2:
        shares = first.normalized if isinstance(first, Color) else _named(first)
        if not rest:
            return shares
        is_share = dialect.family == "pypi" and isinstance(first, Color)
        return *shares[:3], _share(number_in(rest[0], "Color"), 1 if is_share else mode.ranges[3])
    if isinstance(first, Iterable) and not isinstance(first, str) and len(rest) < 2:
        return shares_of([*first, *rest], mode, None)
    return shares_of([number_in(each, "Color") for each in values], mode, None)


def _named(name: str) -> Shares:
    colour = 0 if name.lower() == "none" else css_colour(name)
    if colour is not None:
        return unpacked(colour)
    if dialect.family in ("pypi", "processing"):
        raise with_facts(ValueError(f"Invalid colour name {name}"), Problem.UNKNOWN_COLOUR, name)
    session.suspect("unknown_colour", name, about=name)
    return 1.0, 1.0, 1.0, 1.0


def _by_keywords(values: Sequence[Any], mode: ColourMode, named: dict[str, Any]) -> Shares:
    if name := named.pop("color_mode", None):
        mode = mode._replace(name=name[:3].upper())
    if named.pop("normed", False):
        mode = ColourMode(mode.name, *[(1, 1, 1, 1)] * 3)
    alpha = [named.pop(key) for key in ("alpha", "a") if key in named][:1]
    for name, keys in () if values else _KEYWORDS:
        if named.keys() == {*keys}:
            values, mode = [named.pop(key) for key in keys], mode._replace(name=name)
    if named:
        raise ValueError(f"Failed to parse color: {', '.join(named)}")
    return shares_of([*values, *alpha * (len(values) & 1)], mode, None)


def _channel(model: str, at: int) -> property:
    """One of a colour's numbers, within the range that the colour mode gives to it."""

    def most() -> float:
        mode = SketchMode.get()
        if model == "RGB":
            return (mode.ranges if at == 3 else mode.rgb)[at]
        return (mode.hsl if _model(mode) == "HSL" else mode.hsb)[at]

    def _model(mode: ColourMode) -> str:
        # p5.js measures hue and saturation as in HSL, unless the mode is HSB.
        is_light = dialect.hue_ranges and mode.name != "HSB" and at < 2
        return "HSL" if model == "HSB" and is_light else model

    def read(colour: "Color") -> float:
        kind, (red, green, blue, _) = _model(SketchMode.get()), colour.normalized
        if kind == "RGB":
            return colour.normalized[at] * most()
        if kind == "HSB":
            return colorsys.rgb_to_hsv(red, green, blue)[at] * most()
        return colorsys.rgb_to_hls(red, green, blue)[(0, 2, 1)[at]] * most()

    def write(colour: "Color", value: float) -> None:
        *rgb, alpha = colour.normalized
        parts = [*(rgb if model == "RGB" else colorsys.rgb_to_hsv(*rgb)), alpha]
        parts[at] = _share(value, most())
        red, green, blue = parts[:3] if model == "RGB" else colorsys.hsv_to_rgb(*parts[:3])
        colour.normalized = red, green, blue, parts[3]

    return property(read, write if model != "HSL" else None)


class Color:
    """Color(grey), Color(red, green, blue), either with an alpha after it, or Color("name")."""

    def __init__(self, *colour: Any, **named: Any) -> None:
        self.normalized = shares_of(colour, SketchMode.get(), named)

    red = r = _channel("RGB", 0)
    green = g = _channel("RGB", 1)
    blue = _channel("RGB", 2)
    alpha = _channel("RGB", 3)
    hue = h = _channel("HSB", 0)
    saturation = s = _channel("HSB", 1)
    brightness = value = v = _channel("HSB", 2)
    lightness = _channel("HSL", 2)

    @property
    def b(self) -> float:
        return float(self.blue if SketchMode.get().name == "RGB" else self.brightness)

    @b.setter
    def b(self, value: float) -> None:
        setattr(self, "blue" if SketchMode.get().name == "RGB" else "brightness", value)

    @property
    def gray(self) -> float:
        red, green, blue, _ = self.normalized
        return (0.299 * red + 0.587 * green + 0.144 * blue) * 255  # the package's own weights

    @gray.setter
    def gray(self, value: float) -> None:
        grey = _share(value, 255)
        self.normalized = grey, grey, grey, self.normalized[3]

    @property
    def normalized_rgb(self) -> tuple[float, ...]:
        return self.normalized[:3]

    @property
    def rgb(self) -> tuple[float, ...]:
        return self.red, self.green, self.blue

    @property
    def rgba(self) -> tuple[float, ...]:
        return *self.rgb, self.alpha

    @property
    def hsb(self) -> tuple[float, ...]:
        return colorsys.rgb_to_hsv(*self.normalized[:3])

    @property
    def hsba(self) -> tuple[float, ...]:
        return self.hue, self.saturation, self.brightness, self.alpha

    @property
    def hex(self) -> str:
        return f"#{packed(self.normalized) >> 8:06X}"

    def lerp(self, target: "Color", amount: float) -> "Color":
        return colour_from(_between(self.normalized, target.normalized, amount))

    def __eq__(self, other: object) -> bool:
        """Code Club's games compare a colour with one that get() has read, without the alpha."""
        if not isinstance(other, Color):
            return NotImplemented
        difference = packed(self.normalized) ^ packed(other.normalized)
        return difference < (1 if dialect.family == "pypi" else 256)

    def __hash__(self) -> int:
        return packed(self.normalized) >> 8

    def __repr__(self) -> str:
        red, green, blue, _ = self.normalized
        return f"Color( red={red}, green={green}, blue={blue} )"


def colour_from(shares: Shares) -> Color:
    colour = Color.__new__(Color)
    colour.normalized = shares
    return colour


def as_result(shares: Shares) -> Any:
    """A colour as the dialect's functions give it. Processing's is a signed 0xAARRGGBB."""
    if dialect.family != "processing":
        return colour_from(shares)
    colour = packed(shares)
    return (colour >> 8) + (((colour & 255) ^ 128) - 128 << 24)


def _between(start: Sequence[float], stop: Sequence[float], amount: float) -> Shares:
    a, b, c, alpha = (_share(x + amount * (y - x), 1) for x, y in zip(start, stop, strict=True))
    return a, b, c, alpha


def color(*colour: Any) -> Any:
    return as_result(Color(*colour).normalized)


def lerp_color(start: Any, stop: Any, amount: float) -> Any:
    ends, amount = [Color(each).normalized for each in (start, stop)], _share(amount, 1)
    if (mode := SketchMode.get().name) == "RGB":
        return as_result(_between(ends[0], ends[1], amount))
    there = colorsys.rgb_to_hsv if mode == "HSB" else colorsys.rgb_to_hls
    back = colorsys.hsv_to_rgb if mode == "HSB" else colorsys.hls_to_rgb
    first, last = ((*there(*each[:3]), each[3]) for each in ends)
    *parts, alpha = _between(first, last, amount)
    return as_result((*back(*parts), alpha))


def _reader(name: str) -> Callable[[Any], Any]:
    return lambda colour: getattr(Color(colour), name)


READERS = {
    "hex_color": _reader("hex"),
    **{
        name: _reader(name)
        for name in ("red", "green", "blue", "alpha", "hue", "saturation", "brightness")
    },
}
