"""The functions that work on a whole canvas or put pictures on it, and the two kinds of canvas."""

from typing import Any

from quarters.core.commands import SHARP
from quarters.core.picture import Surface
from quarters.libraries.assets import read_pixels
from quarters.libraries.current import session
from quarters.libraries.p5.arguments import Box, box_of, numbers_in, refuse_3d, wrong_count
from quarters.libraries.p5.colours import SketchMode, packed, shares_of
from quarters.libraries.p5.dialects import dialect
from quarters.libraries.p5.drawing.lettering import Lettering
from quarters.libraries.p5.drawing.pen import IDENTITY, Style
from quarters.libraries.p5.drawing.placing import place
from quarters.libraries.p5.images import PImage, colour_of, copy_of
from quarters.libraries.p5.spelling import snake_case


class Canvas(Lettering):
    def background(self, *colour: Any, **named: Any) -> None:
        surface = self._surface
        if len(colour) == 1 and isinstance(colour[0], PImage | PGraphics):
            self._cover_with(colour[0]._source())
        else:
            ink = packed(shares_of(colour, self._style.colour_mode, named))
            surface.rect(0, 0, surface.width, surface.height, ink)

    def _cover_with(self, source: Surface) -> None:
        surface, whole = self._surface, (0, 0, source.width, source.height)
        place(surface, IDENTITY, source, whole, (0, 0, surface.width, surface.height))

    def clear(self) -> None:
        self._surface.fill(self._blank)

    def image(self, img: "PImage | PGraphics", *place_and_size: Any, **size: Any) -> None:
        if not isinstance(img, PImage | PGraphics):
            raise TypeError(f"image() needs a picture from load_image(), not {img!r}.")
        given = (*place_and_size, *(size.pop(key, None) for key in ("x", "y", "size", "w", "h")))
        numbers = numbers_in([each for each in given if each is not None], "image")
        if size or len(numbers) not in (2, 3, 4, 6, 8):
            wrong_count("image", "picture, x, y, width, height")
        style, source = self._style, img._source()
        own = [img.width, img.height]
        x, y, width, height = list(numbers[:4]) + own[len(numbers) - 2 :]
        mode = "CORNER" if style.image_mode == "CORNERS" and len(numbers) < 4 else style.image_mode
        part: Box = (0, 0, source.width, source.height)
        if len(numbers) > 4:
            source = img._at_own_size() if isinstance(img, PImage) else source
            left, top, across, down = (list(numbers[4:]) + own)[:4]
            part = left, top, min(across, img.width - left), min(down, img.height - top)
        elif dialect.resizes_images and mode != "CORNERS" and isinstance(img, PImage):
            img.size = width, height
        to, look = box_of(mode, x, y, width, height), 0 if self._is_smooth else SHARP
        place(self._surface, self._matrix, source, part, to, style.tint, look)

    def get(self, *area: Any) -> Any:
        """The colour at x, y, or a copy of x, y, width, height, or of it all."""
        surface, numbers = self._surface, numbers_in(area, "get")
        if len(numbers) != 2:
            return copy_of(surface, *map(int, numbers))
        x, y = numbers
        if 0 <= x < surface.width and 0 <= y < surface.height:
            return colour_of(read_pixels(surface, int(x), int(y), 1, 1))
        return colour_of(b"\0\0\0\0")

    def set(self, x: float, y: float, colour: Any) -> None:
        if isinstance(colour, PImage):
            source = colour._at_own_size()
            place(self._surface, IDENTITY, source, (0, 0, *colour.size), (x, y, *colour.size))
        else:
            ink = packed(shares_of((colour,), self._style.colour_mode, None))
            self._surface.rect(x // 1, y // 1, 1, 1, ink)

    def filter(self, kind: str, param: float | None = None) -> None:
        copy = copy_of(self._surface)
        copy.filter(kind, param)
        self.clear()
        self._cover_with(copy._source())

    def copy(self, *image_and_areas: Any) -> None:
        has_image = bool(image_and_areas) and isinstance(image_and_areas[0], PImage)
        image = image_and_areas[0] if has_image else copy_of(self._surface)
        numbers = numbers_in(image_and_areas[has_image:], "copy")
        if len(numbers) != 8:
            wrong_count("copy", "x, y, width, height, to_x, to_y, to_width, to_height")
        part, to = box_of("CORNER", *numbers[:4]), box_of("CORNER", *numbers[4:])
        place(self._surface, self._matrix, image._at_own_size(), part, to)

    def save(self, filename: str = "screen.png") -> None:
        copy_of(self._surface).save(filename)


class Screen(Canvas):
    """The sketch's own canvas. It opens when size() is called, or else when it is first needed."""

    def __init__(self) -> None:
        super().__init__()
        self._opened: Surface | None = None
        SketchMode.get = lambda: self._style.colour_mode

    @property
    def _surface(self) -> Surface:
        return self._opened or self._open(*dialect.size)

    def _open(self, width: int, height: int) -> Surface:
        self._opened = session.picture.open_screen(width, height)
        self.clear()
        return self._opened

    def _follow_dialect(self) -> None:
        self._style, self._blank = Style(), dialect.blank


class PGraphics(Canvas):
    """A canvas that is not on show, and can be drawn as a picture."""

    def __init__(self, width: int, height: int, renderer: str = "P2D") -> None:
        super().__init__()
        if str(renderer).upper() in ("P3D", "WEBGL", "OPENGL"):
            refuse_3d(str(renderer).upper())
        self.width, self.height = int(width), int(height)
        self._own = session.picture.create(self.width, self.height)

    @property
    def _surface(self) -> Surface:
        return self._own

    def _source(self) -> Surface:
        return self._own

    def begin_draw(self) -> None:
        self._begin_frame()

    end_draw = begin_draw

    def __getattr__(self, name: str) -> Any:
        return self.__getattribute__(snake_case(name))


def create_graphics(width: int, height: int, renderer: str = "P2D") -> PGraphics:
    return PGraphics(width, height, renderer)


screen = Screen()
