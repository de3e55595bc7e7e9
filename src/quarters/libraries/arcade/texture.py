"""arcade's textures."""

import os
from functools import cached_property

from quarters.core.commands import WHITE, rgba
from quarters.core.picture import Surface
from quarters.libraries.arcade.geometry import Polygon, box, outline
from quarters.libraries.arcade.types import RGB, Rect
from quarters.libraries.arcade.window import screen
from quarters.libraries.assets import Name, load_picture, read_pixels
from quarters.libraries.current import session


class Texture:
    def __init__(self, surface: Surface, mirror: tuple[int, int] = (1, 1)) -> None:
        if not isinstance(surface, Surface):
            raise TypeError("In Quarters a texture comes from arcade.load_texture.")
        self._surface = surface
        self._mirror = mirror
        self.size = self.width, self.height = surface.width, surface.height
        self._whole = (0, 0, *self.size)

    @cached_property
    def hit_box_points(self) -> Polygon:
        if self._surface.opaque:
            return tuple(box(*self.size))
        alpha = read_pixels(self._surface, *self._whole)[3::4]
        across, up = self._mirror
        return tuple((x * across, y * up) for x, y in outline(alpha, *self.size))

    def flip_left_right(self) -> "Texture":
        return Texture(self._surface, (-self._mirror[0], self._mirror[1]))

    def flip_top_bottom(self) -> "Texture":
        return Texture(self._surface, (self._mirror[0], -self._mirror[1]))

    flip_horizontally, flip_vertically = flip_left_right, flip_top_bottom

    def _draw(
        self, x: float, y: float, width: float, height: float, clockwise: float, tint: int
    ) -> None:
        target = screen()
        size = width * self._mirror[0], height * self._mirror[1]
        target.image(self._surface, self._whole, x, target.height - y, *size, clockwise, tint)


_loaded: dict[str, Texture] = {}
_plain: dict[tuple[int, int], Texture] = {}


def load_texture(
    file_path: Name, *, flipped_horizontally: bool = False, flipped_vertically: bool = False
) -> Texture:
    name = os.fspath(file_path)
    if name not in _loaded:
        _loaded[name] = Texture(load_picture(name))
    texture = _loaded[name].flip_left_right() if flipped_horizontally else _loaded[name]
    return texture.flip_top_bottom() if flipped_vertically else texture


def plain_texture(width: int, height: int) -> Texture:
    if (width, height) not in _plain:
        surface = session.picture.create(width, height)
        surface.fill(WHITE)
        _plain[width, height] = Texture(surface)
    return _plain[width, height]


def draw_texture_rect(
    texture: Texture,
    rect: Rect,
    *,
    color: RGB = (255, 255, 255),
    angle: float = 0,
    alpha: float = 255,
    pixelated: bool = False,
) -> None:
    red, green, blue = color[:3]
    texture._draw(rect.x, rect.y, rect.width, rect.height, angle, rgba(red, green, blue, alpha))
