"""pygame.Surface, over a surface of the picture."""

from collections.abc import Iterable, Sequence
from typing import Any

from quarters.core import picture
from quarters.core.commands import BLACK
from quarters.libraries.assets import read_pixels
from quarters.libraries.current import session
from quarters.libraries.pygame.base import error
from quarters.libraries.pygame.color import Color, colour_of
from quarters.libraries.pygame.constants import VALUES
from quarters.libraries.pygame.rect import Rect

SRCALPHA = VALUES["SRCALPHA"]


class Surface:
    def __init__(self, size: Sequence[float], flags: int = 0, depth: object = 0) -> None:
        width, height = map(int, size)
        if width < 0 or height < 0:
            raise error("Invalid resolution for Surface")
        self._adopt(session.picture.create(width, height, smooth=False), bool(flags & SRCALPHA))
        if not self._has_alpha:
            self._pixels.fill(BLACK)

    def _adopt(self, pixels: picture.Surface, has_alpha: bool) -> None:
        self._pixels = pixels
        self._has_alpha = has_alpha
        self._alpha = 255
        self._clip = self.get_rect()

    def __repr__(self) -> str:
        return f"<Surface({self.get_width()}x{self.get_height()}x32)>"

    def get_width(self) -> int:
        return self._pixels.width

    def get_height(self) -> int:
        return self._pixels.height

    def get_size(self) -> tuple[int, int]:
        return self._pixels.width, self._pixels.height

    width, height, size = property(get_width), property(get_height), property(get_size)

    def get_rect(self, **attributes: Any) -> Rect:
        rect = Rect(0, 0, self._pixels.width, self._pixels.height)
        for name, value in attributes.items():
            setattr(rect, name, value)
        return rect

    def get_flags(self) -> int:
        return SRCALPHA if self._has_alpha else 0

    def get_alpha(self) -> int:
        return self._alpha

    def set_alpha(self, value: float | None, flags: int = 0) -> None:
        self._alpha = 255 if value is None else min(max(int(value), 0), 255)

    def get_clip(self) -> Rect:
        return self._clip.copy()

    def set_clip(self, rect: Any = None) -> None:
        self._clip = self.get_rect() if rect is None else self.get_rect().clip(rect)
        self._pixels.clip(*self._clip)

    def _ink(self, color: Any) -> int:
        return colour_of(color) if self._has_alpha else colour_of(color) | 255

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        _refuse_blending(special_flags)
        area = self.get_clip() if rect is None else Rect(rect).clip(self._clip)
        x, y, width, height = area
        self._pixels.rect(x, y, width, height, self._ink(color), replace=True)
        return area

    def blit(
        self, source: "Surface", dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        if not isinstance(source, Surface):
            raise TypeError(f"argument 1 must be pygame.Surface, not {type(source).__name__}")
        _refuse_blending(special_flags)
        x, y = int(dest[0]), int(dest[1])
        left, top, (width, height) = 0, 0, source.get_size()
        if area is not None:
            asked = Rect(area)
            left, top, width, height = asked.clip(source.get_rect())
            x, y = x + left - asked.x, y + top - asked.y
        if width and height:
            part, centre = (left, top, width, height), (x + width / 2, y + height / 2)
            tint = 0xFFFFFF00 | source._alpha
            self._pixels.image(source._pixels, part, *centre, width, height, 0, tint)
        return Rect(x, y, width, height).clip(self._clip)

    def blits(self, blit_sequence: Iterable[Any], doreturn: bool = True) -> list[Rect] | None:
        rects = [self.blit(*arguments) for arguments in blit_sequence]
        return rects if doreturn else None

    def copy(self) -> "Surface":
        return redrawn(self, self.get_size(), self.get_size())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Surface":
        return self.copy()

    def convert(self, *layout: object) -> "Surface":
        return redrawn(self, self.get_size(), self.get_size(), has_alpha=False)

    def convert_alpha(self, *layout: object) -> "Surface":
        return redrawn(self, self.get_size(), self.get_size(), has_alpha=True)

    def get_at(self, place: Sequence[float]) -> Color:
        x, y = map(int, place)
        if not self.get_rect().collidepoint(x, y):
            raise IndexError("pixel index out of range")
        return Color(*read_pixels(self._pixels, x, y, 1, 1))

    def set_at(self, place: Sequence[float], color: Any) -> None:
        self.fill(color, (place, (1, 1)))


def wrap(pixels: picture.Surface, has_alpha: bool) -> Surface:
    surface = Surface.__new__(Surface)
    surface._adopt(pixels, has_alpha)
    return surface


def redrawn(
    source: Surface,
    size: Sequence[int],
    stretched_to: Sequence[float],
    angle: float = 0,
    *,
    has_alpha: bool | None = None,
    smooth: bool = False,
) -> Surface:
    """A new surface with the source in its middle, stretched and turned clockwise."""
    width, height = size
    has_alpha = source._has_alpha if has_alpha is None else has_alpha
    made = wrap(session.picture.create(width, height, smooth=smooth), has_alpha)
    made._alpha = source._alpha
    if not has_alpha:
        made._pixels.fill(BLACK)
    if width and height and source.get_rect():
        whole = (0, 0, *source.get_size())
        across, down = stretched_to
        made._pixels.image(source._pixels, whole, width / 2, height / 2, across, down, angle)
    return made


def _refuse_blending(flags: int) -> None:
    if flags:
        raise NotImplementedError("Quarters does not have pygame's blend flags.")
