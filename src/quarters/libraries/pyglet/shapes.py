"""The plainest of pyglet.shapes."""

from collections.abc import Sequence
from typing import Any, ClassVar

from quarters.core.commands import channels, rgba
from quarters.libraries.arcade.colours import colour_of
from quarters.libraries.arcade.painting.context import easel
from quarters.libraries.arcade.painting.easel import OPEN, Easel
from quarters.libraries.missing import missing_from
from quarters.libraries.properties import pair_of
from quarters.libraries.pyglet.graphics import Drawable

__getattr__ = missing_from("pyglet.shapes")


class ShapeBase(Drawable):
    _arguments: ClassVar[dict[str, Any]]  # after x and y, with their defaults
    position, anchor_position = pair_of("x", "y"), pair_of("anchor_x", "anchor_y")
    anchor_x = anchor_y = rotation = 0.0
    color: Sequence[int] = (255, 255, 255, 255)

    def __init__(self, x: float, y: float, *args: Any, **named: Any) -> None:
        self.x, self.y = x, y
        named.update(zip([*self._arguments, "color"], args, strict=False))
        for name, value in {**self._arguments, **named}.items():
            if value is ...:
                raise TypeError(f"A {type(self).__name__} needs its {name}.")
            setattr(self, name, value)

    @property
    def opacity(self) -> int:
        return colour_of(self.color) & 255

    @opacity.setter
    def opacity(self, opacity: int) -> None:
        self.color = channels(rgba(*self.color[:3], opacity))

    def draw(self) -> None:
        if self.visible:
            target = easel().shifted(self.x, self.y, self.rotation)
            self._paint(
                self, target.shifted(-self.anchor_x, -self.anchor_y, 0), colour_of(self.color)
            )

    @staticmethod
    def _paint(shape: Any, target: Easel, colour: int) -> None:
        raise NotImplementedError


class Rectangle(ShapeBase):
    _arguments: ClassVar = {"width": ..., "height": ...}

    @staticmethod
    def _paint(shape: Any, target: Easel, colour: int) -> None:
        target.rect(shape.width / 2, shape.height / 2, shape.width, shape.height, colour)


class Circle(ShapeBase):
    _arguments: ClassVar = {"radius": ..., "segments": None}

    @staticmethod
    def _paint(shape: Any, target: Easel, colour: int) -> None:
        radii = shape.radius * target.across, shape.radius * target.up
        target.surface.ellipse(*target.place(0, 0), *radii, colour)


class Line(ShapeBase):
    _arguments: ClassVar = {"x2": ..., "y2": ..., "thickness": 1}

    @staticmethod
    def _paint(shape: Any, target: Easel, colour: int) -> None:
        ends = (0, 0), (shape.x2 - shape.x, shape.y2 - shape.y)
        target.path(ends, colour, getattr(shape, "width", shape.thickness), OPEN)


class Triangle(ShapeBase):
    _arguments: ClassVar = {"x2": ..., "y2": ..., "x3": ..., "y3": ...}

    @staticmethod
    def _paint(shape: Any, target: Easel, colour: int) -> None:
        others = ((shape.x2, shape.y2), (shape.x3, shape.y3))
        target.path([(0, 0), *((x - shape.x, y - shape.y) for x, y in others)], colour)
