"""`sprite.hit_box` in arcade 3."""

from typing import TYPE_CHECKING, Any

from quarters.libraries.arcade.sprites.polygons import Polygon

if TYPE_CHECKING:
    from quarters.libraries.arcade.sprites.basic import BasicSprite


def _of_sprite(name: str) -> property:
    return property(lambda self: getattr(self._sprite, name))


class LiveHitBox:
    """Like arcade's RotatableHitBox, but it asks its sprite, which need not update it."""

    left, right, bottom, top = map(_of_sprite, ("left", "right", "bottom", "top"))

    def __init__(self, sprite: "BasicSprite") -> None:
        self._sprite = sprite

    @property
    def points(self) -> Polygon:
        return self._sprite.get_hit_box()

    @points.setter
    def points(self, points: Polygon) -> None:
        self._sprite.set_hit_box(points)

    _points = points

    @property
    def scale(self) -> tuple[float, float]:
        return self._sprite._box_scale

    @scale.setter
    def scale(self, scale: tuple[float, float]) -> None:
        self._sprite._box_scale = scale
        self._sprite._reshape()

    def _follows_the_sprite(self, value: Any) -> None:
        """In arcade too, the sprite overwrites this with its own value."""

    position = _of_sprite("position").setter(_follows_the_sprite)
    angle = _of_sprite("_angle").setter(_follows_the_sprite)

    def get_adjusted_points(self) -> Polygon:
        return self._sprite.get_adjusted_hit_box()

    def create_rotatable(self, angle: float = 0.0) -> "LiveHitBox":
        return self
