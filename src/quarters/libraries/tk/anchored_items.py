"""The things on a canvas that have one point and a size: pictures, texts and widgets."""

from typing import Any, ClassVar

from quarters.core.picture import Surface
from quarters.libraries.reach import no_effect
from quarters.libraries.tk.images import Picture, picture_of
from quarters.libraries.tk.items import ANY, Item
from quarters.libraries.tk.lettering import face_of
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.questions import peer_of
from quarters.libraries.tk.values import (
    Bounds,
    distance_of,
    number_of,
    one_of,
    pixels_of,
    shares_of,
    text_of,
)

_ANCHORED = ANY | {"anchor": "center"}


class _Anchored(Item):
    shares = (0.5, 0.5)

    def size(self) -> tuple[int, int]:
        return 0, 0

    def _prepare(self, look: Options) -> bool:
        self.shares = shares_of(look["anchor"])
        return False

    def bounds(self) -> Bounds:
        (width, height), (across, down) = self.size(), self.shares
        left = (self.points[0] + 0.5) // 1 - width * across // 1
        top = (self.points[1] + 0.5) // 1 - height * down // 1
        return left, top, left + width, top + height


class Image(_Anchored):
    kind = "image"
    defaults: ClassVar = _ANCHORED | table("image= activeimage= disabledimage=")
    picture: Picture | None = None

    def _prepare(self, look: Options) -> bool:
        super()._prepare(look)
        self.picture = picture_of(look["image"]) if look["image"] else None
        return bool(self.picture) and self.size() != (1, 1)  # turtle hides behind a blank pixel

    def size(self) -> tuple[int, int]:
        return (self.picture.width(), self.picture.height()) if self.picture else (0, 0)

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        if self.picture:
            left, top, _, _ = self.bounds()
            surface.paste(self.picture.surface, left + dx, top + dy)


class Bitmap(_Anchored):
    kind = "bitmap"
    defaults: ClassVar = _ANCHORED | table("bitmap= background= foreground=black activebitmap=")

    def _prepare(self, look: Options) -> bool:
        no_effect("bitmap")
        return super()._prepare(look)


class Text(_Anchored):
    kind = "text"
    defaults: ClassVar = _ANCHORED | {"angle": 0.0} | table(
        "text= fill=black font=TkDefaultFont justify=left width=0 underline=-1 offset=0,0 stipple= "
        "activefill= activestipple= disabledfill= disabledstipple="
    )  # fmt: skip

    def _prepare(self, look: Options) -> bool:
        super()._prepare(look)
        face = self._face = face_of(look["font"])
        self._lines = face.lines(text_of(look["text"]), distance_of(look["width"]))
        self._size = face.size_of(self._lines)
        justify = one_of("justification", look["justify"], "left right center")
        self._align, self._angle = (
            {"center": 0.5, "right": 1}.get(justify, 0),
            -number_of(look["angle"]),
        )
        return bool(self.fill)

    def size(self) -> tuple[int, int]:
        return self._size

    def _turned(self, x: float, y: float) -> complex:
        anchor = complex(*self.points)
        return anchor + (complex(x, y) - anchor) * 1j ** (self._angle / 90)

    def bounds(self) -> Bounds:
        left, top, right, bottom = super().bounds()
        if not self._angle:
            return left - 1, top, right + 1, bottom
        corners = [self._turned(x, y) for x in (left - 1, right + 1) for y in (top, bottom)]
        xs, ys = [round(each.real) for each in corners], [round(each.imag) for each in corners]
        return min(xs), min(ys), max(xs), max(ys)

    def draw(self, surface: Surface, dx: float, dy: float) -> None:
        (left, top, _, _), face, align = super().bounds(), self._face, self._align
        for row, line in enumerate(self._lines):
            x, y = left + self._size[0] * align, top + face.ascent + row * face.linespace
            start = self._turned(x, y) + complex(dx, dy)
            surface.text(line, start.real, start.imag, face.font, self.fill, align, self._angle)
            for height in face.rules:
                width = face.measure(line)
                ends = (self._turned(x + width * (at - align), y + height + 0.5) for at in (0, 1))
                points = [number for end in ends for number in (end.real + dx, end.imag + dy)]
                surface.path(points, 0, self.fill, 1 + face.ascent // 20, 0)


class Window(_Anchored):
    kind = "window"
    defaults: ClassVar = _ANCHORED | table("window= width=0 height=0")
    widget: Any = None

    def _prepare(self, look: Options) -> bool:
        self.widget = peer_of(look["window"]) if look["window"] else None
        return super()._prepare(look)

    def size(self) -> tuple[int, int]:
        width, height = self.widget.wanted if self.widget else (1, 1)
        return pixels_of(self.options["width"]) or width, pixels_of(
            self.options["height"]
        ) or height
