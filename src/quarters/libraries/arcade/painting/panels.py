"""What the widgets of arcade.gui draw on and with."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

from quarters.core.commands import SHARP, WHITE, rgba
from quarters.libraries.arcade.colours import RGB
from quarters.libraries.arcade.dialect import CLOCKWISE, IS_2
from quarters.libraries.arcade.painting.context import easel
from quarters.libraries.arcade.painting.easel import Point
from quarters.libraries.arcade.painting.images import draw_sprite
from quarters.libraries.arcade.textures.texture import Texture
from quarters.libraries.arcade.windows.loop import get_window
from quarters.libraries.properties import derived


class NinePatchTexture:
    """Its corners keep their size when it is stretched."""

    size = derived(lambda self: self.texture.size)
    width = derived(lambda self: self.texture.width)
    height = derived(lambda self: self.texture.height)

    def __init__(
        self,
        left: int,
        right: int,
        bottom: int,
        top: int,
        texture: Texture,
        *,
        atlas: object = None,
    ) -> None:
        if (
            min(left, right, bottom, top) < 0
            or left + right > texture.width
            or bottom + top > texture.height
        ):
            raise ValueError("The borders of a nine-patch must be 0 or more, and fit its texture.")
        self.left, self.right, self.bottom, self.top = left, right, bottom, top
        self.texture = texture

    def initialize(self) -> None: ...

    def draw_rect(self, *, rect: Any, pixelated: bool = True, **options: object) -> None:
        self._draw(rect.left, rect.bottom, rect.width, rect.height, SHARP if pixelated else 0)

    def _draw(self, x: float, y: float, width: float, height: float, style: int) -> None:
        def spans(near: int, far: int, whole: int, length: float) -> list[tuple[Point, Point]]:
            """Each third's ends in the texture, and in the drawing."""
            edges = (
                (0, near, whole - far, whole),
                (0, near, round(length - far), round(length)),
            )
            both = zip(*map(pairwise, edges), strict=True)
            return [(cut, drawn) for cut, drawn in both if cut[0] < cut[1] and drawn[0] < drawn[1]]

        for (u0, u1), (x0, x1) in spans(self.left, self.right, self.width, width):
            for (v0, v1), (y0, y1) in spans(self.top, self.bottom, self.height, height):
                centre = x + (x0 + x1) / 2, y + height - (y0 + y1) / 2
                part = self.texture.crop(u0, v0, u1 - u0, v1 - v0)
                part._draw(easel(), *centre, x1 - x0, y1 - y0, 0, WHITE, style)


class Surface:
    """A layer of widgets, which is painted again only where one of them changes."""

    pixel_ratio = 1.0
    _pixelated = False
    size_scaled = derived(lambda self: self.size)
    width = derived(lambda self: self.size[0])
    height = derived(lambda self: self.size[1])

    def __init__(self, *, size: Point, position: Point = (0, 0), pixel_ratio: float = 1.0) -> None:
        self.ctx = get_window()._ctx
        self.size, self.position = size, position
        self.fbo = self.ctx.new_framebuffer(*size)

    def resize(self, *, size: Point, pixel_ratio: float) -> None:
        if size != self.size:
            self.size, self.fbo = size, self.ctx.new_framebuffer(*size)

    @contextmanager
    def activate(self) -> Iterator["Surface"]:
        with self.ctx.drawing_on(self.fbo, (0, self.fbo.width, 0, self.fbo.height)):
            self.limit()
            yield self

    def limit(self, *area: Any, rect: Any = None, **named: float) -> None:
        """Draw within this area, from its corner: four numbers in arcade 2, a Rect in 3."""
        if IS_2 and (area or named):
            area = (*area, *(named[name] for name in ("x", "y", "width", "height")[len(area) :]))
        else:
            rect = area[0] if area else rect
            area = rect.lbwh if rect else (0, 0, *self.size)
        left, bottom, width, height = (int(each) if IS_2 else round(each) for each in area)
        self.fbo.viewport = left, bottom, max(width, 1), max(height, 1)
        self.ctx.projection_2d = (0, max(width, 1), 0, max(height, 1))

    def clear(self, color: RGB = (0, 0, 0, 0)) -> None:
        self.fbo.clear(color)

    def draw_texture(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        tex: Texture | NinePatchTexture,
        angle: float = 0,
        alpha: float = 255,
    ) -> None:
        if isinstance(tex, NinePatchTexture):
            tex._draw(0, 0, width, height, SHARP)
        else:
            place = x + width / 2, y + height / 2, width, height, CLOCKWISE * angle
            tex._draw(easel(), *place, rgba(255, 255, 255, alpha), SHARP * self._pixelated)

    def draw_sprite(self, x: float, y: float, width: float, height: float, sprite: Any) -> None:
        sprite.position = x + width // 2, y + height // 2
        sprite.width, sprite.height = width, height
        draw_sprite(sprite, pixelated=self._pixelated)

    def draw(self, area: Any = None) -> None:
        whole_width, whole_height = self.fbo.size
        left, right, bottom, top = area.lrbt if area else (0, whole_width, 0, whole_height)
        left, bottom = max(round(left), 0), max(round(bottom), 0)
        right, top = min(round(right), whole_width), min(round(top), whole_height)
        if left < right and bottom < top:
            size = right - left, top - bottom
            centre = self.position[0] + (left + right) / 2, self.position[1] + (bottom + top) / 2
            part = Texture._of(self.fbo.surface).crop(left, whole_height - top, *size)
            part._draw(easel(), *centre, *size, 0, WHITE, SHARP * self._pixelated)

    def to_image(self) -> Any:
        return Texture._of(self.fbo.surface).image
