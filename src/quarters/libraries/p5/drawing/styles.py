"""The functions that choose colours, strokes and modes."""

from typing import Any

from quarters.core.commands import WHITE
from quarters.libraries.p5.arguments import BOX_MODES, mode_of, number_in, wrong_count
from quarters.libraries.p5.colours import Color, ColourMode, colour_from, packed, shares_of
from quarters.libraries.p5.dialects import dialect
from quarters.libraries.p5.drawing.pen import Pen


class Styles(Pen):
    def fill(self, *colour: Any, **named: Any) -> Color:
        style = self._style
        shares = shares_of(colour, style.colour_mode, named)
        style.fill, style.has_own_fill = packed(shares), True
        return colour_from(shares)

    def no_fill(self) -> None:
        self._style.fill, self._style.has_own_fill = 0, True

    def stroke(self, *colour: Any, **named: Any) -> None:
        style = self._style
        style.stroke = packed(shares_of(colour, style.colour_mode, named))
        style.has_own_stroke = True

    def no_stroke(self) -> None:
        self._style.stroke = 0

    def tint(self, *colour: Any, **named: Any) -> None:
        self._style.tint = packed(shares_of(colour, self._style.colour_mode, named))

    def no_tint(self) -> None:
        self._style.tint = WHITE

    def erase(self) -> None:
        if not self._blank:
            raise NotImplementedError("In Quarters, erase() works only on the sketch's own canvas.")
        self._style.is_erasing = True

    def no_erase(self) -> None:
        self._style.is_erasing = False

    def stroke_weight(self, weight: float) -> None:
        self._style.weight = number_in(weight, "stroke_weight")

    def stroke_cap(self, cap: str) -> None:
        self._style.cap = mode_of(cap, "stroke_cap", ("ROUND", "SQUARE", "PROJECT"))

    def stroke_join(self, join: str) -> None:
        self._style.join = mode_of(join, "stroke_join", ("MITER", "BEVEL", "ROUND"))

    def rect_mode(self, mode: str = "CORNER") -> None:
        self._style.rect_mode = mode_of(mode, "rect_mode", BOX_MODES)

    def ellipse_mode(self, mode: str = "CENTER") -> None:
        self._style.ellipse_mode = mode_of(mode, "ellipse_mode", BOX_MODES)

    def image_mode(self, mode: str) -> None:
        self._style.image_mode = mode_of(mode, "image_mode", BOX_MODES[:3])

    def smooth(self, level: int = 0) -> None:
        self._is_smooth = True

    def no_smooth(self) -> None:
        self._is_smooth = False

    def color_mode(self, mode: str, *ranges: float, **named: float) -> None:
        name, old = mode_of(mode, "color_mode", ("RGB", "HSB", "HSL")), self._style.colour_mode
        given = [number_in(each, "color_mode") for each in ranges]
        keys = ("max_1", "max_2", "max_3", "max_alpha")
        if dialect.family == "pypi" and len(given) <= 4 and named.keys() <= {*keys}:
            known = {**dict(zip(keys, given, strict=False)), **named}
            first = known.get("max_1", 255)
            given = [known.get(key, 255 if key == "max_alpha" else first) for key in keys]
        elif named or len(given) not in (0, 1, 3, 4):
            wrong_count("color_mode", "mode, max1, max2, max3, max_alpha")
        if min(given, default=1) <= 0:
            raise ValueError("The ranges of color_mode() must be larger than 0.")
        given *= 4 if len(given) == 1 else 1
        a, b, c, alpha = *given, *old._replace(name=name).ranges[len(given) :]
        new = a, b, c, alpha
        rgb, hsb, hsl = (
            new if each == name or not dialect.hue_ranges else kept
            for each, kept in (("RGB", old.rgb), ("HSB", old.hsb), ("HSL", old.hsl))
        )
        self._style.colour_mode = ColourMode(name, rgb, hsb, hsl)
