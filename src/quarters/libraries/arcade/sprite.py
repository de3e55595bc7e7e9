"""arcade's sprites."""

import math
from typing import TYPE_CHECKING, Any

from quarters.core.commands import WHITE, channels
from quarters.libraries.arcade.dialect import CLOCKWISE, IS_2
from quarters.libraries.arcade.geometry import Polygon, overlap, turned
from quarters.libraries.arcade.texture import Texture, load_texture, plain_texture
from quarters.libraries.arcade.types import RGB, Color, Point, colour_of
from quarters.libraries.assets import Name
from quarters.libraries.properties import pair_of

if TYPE_CHECKING:
    from quarters.libraries.arcade.sprite_list import SpriteList

PLACEHOLDER_SIDE = 128  # of a sprite that arcade 3 was given no picture for


def _edge(axis: int, extreme: Any) -> property:
    centre = ("center_x", "center_y")[axis]

    def get(self: "Sprite") -> Any:
        points = self.get_adjusted_hit_box()
        return extreme([point[axis] for point in points]) if points else getattr(self, centre)

    def put(self: "Sprite", value: float) -> None:
        setattr(self, centre, getattr(self, centre) + (value - get(self)))

    return property(get, put)


def _length(axis: int, scale: str) -> property:
    def get(self: "Sprite") -> Any:
        return self.texture.size[axis] * getattr(self, scale) if self.texture else 0

    def put(self: "Sprite", value: float) -> None:
        if self.texture:
            setattr(self, scale, value / self.texture.size[axis])

    return property(get, put)


class Sprite:
    left, right, bottom, top = _edge(0, min), _edge(0, max), _edge(1, min), _edge(1, max)
    position, velocity = pair_of("center_x", "center_y"), pair_of("change_x", "change_y")
    width, height = _length(0, "scale_x"), _length(1, "scale_y")
    if not IS_2:  # a program for arcade 2 may use this name for its own value
        size = pair_of("width", "height")

    def __init__(
        self,
        path_or_texture: Name | Texture | None = None,
        scale: float | Point = 1.0,
        *place: float,
        center_x: float = 0.0,
        center_y: float = 0.0,
        angle: float = 0 if IS_2 else 0.0,
        filename: Name | None = None,
        texture: Texture | None = None,
        flipped_horizontally: bool = False,
        flipped_vertically: bool = False,
    ) -> None:
        if place and IS_2:
            raise NotImplementedError("Quarters cannot cut a sprite's picture by image_x, image_y.")
        source = path_or_texture or filename or texture
        if source and not isinstance(source, Texture):
            source = load_texture(
                source,
                flipped_horizontally=flipped_horizontally,
                flipped_vertically=flipped_vertically,
            )
        self.textures = [source] if isinstance(source, Texture) else []
        self.texture = next(iter(self.textures), None)
        if self.texture is None and not IS_2:
            self.texture = plain_texture(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE)
        self.center_x, self.center_y, self.angle = (
            *place,
            *(center_x, center_y, angle)[len(place) :],
        )
        self.scale = scale
        self.change_x = self.change_y = self.change_angle = 0.0
        if IS_2:
            self.change_x = self.change_y = self.change_angle = 0
        self.visible = True
        self.cur_texture_index = 0
        self.guid: str | None = None
        self.properties: dict[str, Any] = {}
        self.sprite_lists: list[SpriteList] = []
        self._tint = WHITE
        self._shaped_by = self.texture  # a later texture does not change the hit box
        self._own_hit_box: Polygon | None = None
        self._pose: tuple[float, ...] = ()
        self._posed_hit_box: Polygon = ()

    @property
    def scale(self) -> Any:
        return self.scale_x if IS_2 else (self.scale_x, self.scale_y)

    @scale.setter
    def scale(self, scale: float | Point) -> None:
        self.scale_x, self.scale_y = (scale, scale) if isinstance(scale, int | float) else scale

    @property
    def radians(self) -> float:
        return math.radians(self.angle)

    @radians.setter
    def radians(self, radians: float) -> None:
        self.angle = math.degrees(radians)

    @property
    def alpha(self) -> int:
        return self._tint & 255

    @alpha.setter
    def alpha(self, alpha: float) -> None:
        self._tint = self._tint & ~255 | min(max(int(alpha), 0), 255)

    @property
    def color(self) -> RGB:
        return channels(self._tint)[:3] if IS_2 else Color(*channels(self._tint))

    @color.setter
    def color(self, color: RGB) -> None:
        self._tint = colour_of(color if len(color) == 4 else (*color, self.alpha))

    def append_texture(self, texture: Texture) -> None:
        self.textures.append(texture)

    def set_texture(self, texture_no: int) -> None:
        self.texture = self.textures[texture_no]

    def set_position(self, center_x: float, center_y: float) -> None:
        self.position = center_x, center_y

    def get_hit_box(self) -> Polygon:
        self._shaped_by = self._shaped_by or self.texture
        return self._own_hit_box or (self._shaped_by.hit_box_points if self._shaped_by else ())

    def set_hit_box(self, points: Polygon) -> None:
        self._own_hit_box, self._pose = points, ()

    def get_adjusted_hit_box(self) -> Polygon:
        pose = (self.center_x, self.center_y, self.angle, self.scale_x, self.scale_y)
        if pose != self._pose or not self._posed_hit_box:
            x, y, angle, across, up = pose
            points = self.get_hit_box()
            if not IS_2:
                points = turned([(dx * across, dy * up) for dx, dy in points], angle)
                across = up = 1
            elif angle:
                # arcade 2 rounds here, and the moment at which a sprite leaves the screen shows it.
                points = [(round(dx, 2), round(dy, 2)) for dx, dy in turned(points, -angle)]
            self._posed_hit_box = [(dx * across + x, dy * up + y) for dx, dy in points]
            self._pose = pose
        return self._posed_hit_box

    def collides_with_sprite(self, other: "Sprite") -> bool:
        # Half the diagonal of a square is 0.71 of its side.
        reach = 0.71 * sum(max(abs(each.width), abs(each.height)) for each in (self, other))
        near = math.hypot(self.center_x - other.center_x, self.center_y - other.center_y) <= reach
        return near and overlap(self.get_adjusted_hit_box(), other.get_adjusted_hit_box())

    def collides_with_list(self, sprite_list: "SpriteList") -> list["Sprite"]:
        return [
            each for each in sprite_list if each is not self and self.collides_with_sprite(each)
        ]

    def update(self, delta_time: float = 1 / 60, *args: Any, **kwargs: Any) -> None:
        steps = 1 if IS_2 else delta_time * 60
        self.center_x += self.change_x * steps
        self.center_y += self.change_y * steps
        self.angle += self.change_angle * steps

    def on_update(self, delta_time: float = 1 / 60) -> None:
        """For subclasses to override."""

    def update_animation(self, delta_time: float = 1 / 60, *args: Any, **kwargs: Any) -> None:
        """For subclasses to override."""

    def turn_right(self, theta: float = 90.0) -> None:
        self.angle += CLOCKWISE * theta

    def turn_left(self, theta: float = 90.0) -> None:
        self.turn_right(-theta)

    def _go(self, degrees: float, speed: float) -> None:
        """In arcade 2, angle 0 points right and the speed is added; in 3 it points up and moves."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        if IS_2:
            self.velocity = self.change_x + cos * speed, self.change_y + sin * speed
        else:
            self.position = self.center_x + sin * speed, self.center_y + cos * speed

    def forward(self, speed: float = 1.0) -> None:
        self._go(self.angle, speed)

    def reverse(self, speed: float = 1.0) -> None:
        self._go(self.angle, -speed)

    def strafe(self, speed: float = 1.0) -> None:
        self._go(self.angle + 90, speed)

    def stop(self) -> None:
        self.change_x = self.change_y = self.change_angle = 0

    def draw(self, **options: object) -> None:
        draw_sprite(self)

    def remove_from_sprite_lists(self) -> None:
        for sprite_list in list(self.sprite_lists):
            sprite_list.remove(self)

    def kill(self) -> None:
        self.remove_from_sprite_lists()


class SpriteSolidColor(Sprite):
    def __init__(self, width: int, height: int, *rest: Any, **named: Any) -> None:
        order = ("color",) if IS_2 else ("center_x", "center_y", "color", "angle")
        named.update(zip(order, rest, strict=False))
        color = named.pop("color", (255, 255, 255))
        super().__init__(plain_texture(max(1, int(width)), max(1, int(height))), **named)
        self.color = color


def draw_sprite(sprite: Sprite, **options: object) -> None:
    texture = sprite.texture
    if texture and sprite.visible:
        size = texture.width * sprite.scale_x, texture.height * sprite.scale_y
        texture._draw(
            sprite.center_x, sprite.center_y, *size, CLOCKWISE * sprite.angle, sprite._tint
        )
