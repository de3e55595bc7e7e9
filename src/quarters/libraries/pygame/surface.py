"""pygame.Surface. It has 32 bits a pixel, or 8 and a palette."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, NoReturn, Self

from quarters.core.commands import BLIT, NO_KEY, UNBLENDED, channels
from quarters.libraries.properties import derived
from quarters.libraries.pygame import bitmaps
from quarters.libraries.pygame.base import error
from quarters.libraries.pygame.color import Color, colour_of
from quarters.libraries.pygame.constants import VALUES
from quarters.libraries.pygame.drawable import Drawable
from quarters.libraries.pygame.numbers import BAD_POSITION, point, whole
from quarters.libraries.pygame.rect import FRect, Rect, rect_of
from quarters.libraries.pygame.sheet import Sheet, blank, emit, from_rgba, kept

if TYPE_CHECKING:
    from quarters.libraries.pygame.palettes import Palette

SRCALPHA = VALUES["SRCALPHA"]


def _constant(value: object) -> Callable[..., Any]:
    return lambda self: value


class Surface(Drawable):
    __slots__ = ("__weakref__", "file_", "flags_", "holed_", "locks_", "parent_", "unconverted_")

    def __init__(self, size: Any, flags: int = 0, depth: Any = 0, masks: Any = None) -> None:
        try:
            width, height = point(size)
        except TypeError:
            raise ValueError("size needs to be (number width, number height)") from None
        if width < 0 or height < 0:
            raise error("Invalid resolution for Surface")
        like_alpha = depth.sheet_.has_alpha if isinstance(depth, Surface) else masks and masks[3]
        self.adopt_(blank(width, height, bool(flags & SRCALPHA or like_alpha)))
        if depth == 8:
            from quarters.libraries.pygame.palettes import Palette

            self.palette_ = Palette()

    def adopt_(self, sheet: Sheet, box: Any = None) -> None:
        Drawable.adopt_(self, sheet, box)
        self.parent_: Surface | None = None
        self.flags_ = self.locks_ = 0
        self.file_ = b""  # that it was loaded from, which may have a palette
        self.holed_ = False  # its file names a transparent colour, which `convert` keeps
        self.unconverted_ = False  # it is from a file without alpha: 8 or 24 bits in pygame

    def like_(self, sheet: Sheet, box: Any = None) -> Self:
        """A surface on another sheet, with this one's colour key and alpha."""
        made = object.__new__(type(self))
        Surface.adopt_(made, sheet, box)
        made.key_, made.alpha_, made.holed_ = self.key_, self.alpha_, self.holed_
        made.unconverted_, made.file_ = self.unconverted_, self.file_
        made.palette_ = self.palette_ and self.palette_.copy()
        return made

    def derived_(self, what: Hashable, make: Callable[[], Any], pixels: int = 0) -> Any:
        """Something that follows from the pixels, made again only when they have changed."""
        key = self.sheet_.stamp(), self.box_(), what
        return kept(key, pixels or self.width_ * self.height_, make)

    def still_(self, has_alpha: bool | None = None) -> Sheet:
        """A frozen sheet with just this surface's pixels."""
        sheet = self.sheet_
        alpha = sheet.has_alpha if has_alpha is None else has_alpha
        if sheet.frozen and sheet.has_alpha == alpha:
            return sheet
        made: Sheet = self.derived_(alpha, lambda: sheet.part(*self.box_(), alpha).freeze())
        return made

    def rgba_(self) -> bytes:
        return self.sheet_.read(*self.box_())

    def take_(self, other: "Surface") -> None:
        """Replace the pixels by those of another surface of the same size."""
        if other.get_size() != self.get_size():
            raise ValueError("Destination surface must be the same size as the result.")
        own, source = self.changing_(), other.sheet_
        if self.width_ and self.height_:
            place = self.left_, self.top_
            if self.get_size() == (own.target.width, own.target.height):
                own.target.fill(0 if own.has_alpha else 255)
            emit((BLIT, own.number, source.number, *other.box_(), *place, NO_KEY, UNBLENDED, 0))
            own.target.opaque = not own.has_alpha
            own.target.take_texts(source.target, other.box_(), self.box_())

    def __repr__(self) -> str:
        return f"<Surface({self.width_}x{self.height_}x{self.get_bitsize()})>"

    def get_width(self) -> int:
        return self.width_

    def get_height(self) -> int:
        return self.height_

    def get_size(self) -> tuple[int, int]:
        return self.width_, self.height_

    def get_rect(self, **attributes: Any) -> Rect:
        rect = rect_of(0, 0, self.width_, self.height_)
        for name, value in attributes.items():
            setattr(rect, name, value)
        return rect

    def get_frect(self, **attributes: Any) -> FRect:
        rect = FRect(0, 0, self.width_, self.height_)
        return rect.move_to(**attributes) if attributes else rect

    def get_flags(self) -> int:
        keyed = VALUES["SRCCOLORKEY"] * (self.key_ != NO_KEY)
        return self.flags_ | keyed | SRCALPHA * (self.alpha_ != UNBLENDED)

    def get_alpha(self) -> int | None:
        return None if self.alpha_ == UNBLENDED else self.alpha_

    def set_alpha(self, value: Any = None, flags: int = 0) -> None:
        self.alpha_ = UNBLENDED if value is None else min(max(whole(value), 0), 255)

    def get_colorkey(self) -> tuple[int, int, int, int] | None:
        return None if self.key_ == NO_KEY else channels(self.key_ << 8 | 255)

    def set_colorkey(self, color: Any = None, flags: int = 0) -> None:
        if color is None:
            self.key_ = NO_KEY
        elif (colour := self.ink_(color)) & 255 or not self.holed_:
            self.key_ = colour >> 8

    def get_clip(self) -> Rect:
        left, top, right, bottom = self.clip_
        return rect_of(left, top, right - left, bottom - top)

    def set_clip(self, *rect: Any) -> None:
        self.clip_ = 0, 0, self.width_, self.height_
        if rect and rect[0] is not None:
            area = self.clipped_(*Rect._four(rect))
            self.clip_ = area.left, area.top, area.right, area.bottom

    # Copies

    def copy(self) -> Self:
        made = self.like_(self.still_())
        made.clip_ = self.clip_
        return made

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> NoReturn:
        raise TypeError("cannot pickle 'pygame.surface.Surface' object")

    def convert(self, like: Any = None, flags: int = 0) -> Self:
        like_alpha = isinstance(like, Surface) and like.sheet_.has_alpha
        has_alpha = bool(self.holed_ or like_alpha or flags & SRCALPHA)
        made = self.like_(self.still_(has_alpha))
        made.alpha_, made.unconverted_ = 255 if has_alpha else UNBLENDED, False
        made.palette_ = None
        return made

    def convert_alpha(self, like: Any = None) -> Self:
        def without_key() -> Sheet:
            cut, source = blank(*self.get_size(), has_alpha=True), self.sheet_
            emit((BLIT, cut.number, source.number, *self.box_(), 0, 0, self.key_, UNBLENDED, 0))
            cut.target.take_texts(source.target, self.box_(), (0, 0, *self.get_size()))
            return cut.freeze()

        is_keyed = self.key_ != NO_KEY and self.width_ and self.height_
        made = self.like_(
            self.derived_(("cut", self.key_), without_key) if is_keyed else self.still_(True)
        )
        made.key_, made.holed_, made.palette_ = NO_KEY, False, None
        made.alpha_ = 255 if self.alpha_ == UNBLENDED else self.alpha_
        return made

    def premul_alpha(self) -> Self:
        if not self.sheet_.has_alpha:
            raise ValueError("source surface to be alpha pre-multiplied must have alpha channel")
        return self.like_(from_rgba(bitmaps.premultiplied(self.rgba_()), self.get_size(), True))

    def premul_alpha_ip(self) -> Self:
        self.take_(self.premul_alpha())
        return self

    def scroll(self, dx: int = 0, dy: int = 0, scroll_flag: int = 0) -> None:
        area, (dx, dy) = self.get_clip(), point((dx, dy))
        if not area:
            return
        before = self.like_(self.sheet_.part(*self.box_(), self.sheet_.has_alpha))
        before.key_, before.alpha_ = NO_KEY, UNBLENDED
        shifts = [(dx, dy)]
        if scroll_flag == VALUES["SCROLL_REPEAT"]:
            shifts = [(dx % area.w - x, dy % area.h - y) for x in (0, area.w) for y in (0, area.h)]
        elif scroll_flag == VALUES["SCROLL_ERASE"]:
            Drawable.fill(self, 0)
        for shift in shifts:
            Drawable.blit(self, before, area.move(shift), area)

    # Subsurfaces

    def subsurface(self, *rect: Any) -> Self:
        x, y, width, height = Rect._four(rect)
        if min(x, y, width, height) < 0 or x + width > self.width_ or y + height > self.height_:
            raise ValueError("subsurface rectangle outside surface area")
        made = self.like_(self.own_sheet_(), (self.left_ + x, self.top_ + y, width, height))
        made.parent_ = self
        if not self.sheet_.has_alpha:
            made.alpha_ = UNBLENDED  # as in pygame, whatever `set_alpha` said to the parent
        return made

    def get_parent(self) -> "Surface | None":
        return self.parent_

    def get_abs_parent(self) -> "Surface":
        return self if self.parent_ is None else self.parent_.get_abs_parent()

    def get_offset(self) -> tuple[int, int]:
        parent = self if self.parent_ is None else self.parent_
        return self.left_ - parent.left_, self.top_ - parent.top_

    def get_abs_offset(self) -> tuple[int, int]:
        return self.left_, self.top_

    # Pixels

    def get_at(self, place: Any) -> Color:
        x, y = point(place, BAD_POSITION)
        if not (0 <= x < self.width_ and 0 <= y < self.height_):
            raise IndexError("pixel index out of range")
        colour = object.__new__(Color)
        colour._channels, colour._length = self.sheet_.pixel(self.left_ + x, self.top_ + y), 4
        return colour

    def set_at(self, place: Any, color: Any) -> None:
        x, y = point(place, BAD_POSITION)
        colour, (left, top, right, bottom) = self.ink_(color), self.clip_
        if left <= x < right and top <= y < bottom:
            self.own_sheet_().dot(self.left_ + x, self.top_ + y, colour)

    def get_at_mapped(self, place: Any) -> int:
        colour, (x, y) = self.get_at(place), point(place)
        return self.indexes_()[y * self.width_ + x] if self.palette_ else self.map_rgb(colour)

    def map_rgb(self, *color: Any) -> int:
        red, green, blue, alpha = channels(colour_of(color[0] if len(color) == 1 else color))
        if self.palette_:
            return self.palette_.index_of(red << 24 | green << 16 | blue << 8)
        stored = bytes((alpha * self.sheet_.has_alpha, red, green, blue))
        return int.from_bytes(stored, "big", signed=True)

    def unmap_rgb(self, mapped_int: int) -> Color:
        return Color(self.ink_(mapped_int))

    def rows_(self, above: int) -> list[int]:
        """A bit for each pixel that has more than this alpha, and is not the colour key."""

        def read() -> list[int]:
            rgba = self.rgba_()
            if self.key_ == NO_KEY:
                return bitmaps.rows_within(rgba, *self.get_size(), {3: range(above + 1, 256)})
            key = {at: [level] for at, level in enumerate(channels(self.key_ << 8)[:3])}
            keyed = bitmaps.rows_within(rgba, *self.get_size(), key)
            shown = bitmaps.rows_within(rgba, *self.get_size(), {3: range(1, 256)})
            return [row & ~hidden for row, hidden in zip(shown, keyed, strict=True)]

        if self.key_ == NO_KEY and self.sheet_.target.opaque and above < 255:
            return [(1 << self.width_) - 1] * self.height_
        pixels = 1 + self.width_ * self.height_ // 32
        return list(self.derived_(("rows", self.key_, above), read, pixels))

    def get_bounding_rect(self, min_alpha: int = 1) -> Rect:
        return rect_of(*bitmaps.bounds(self.rows_(min_alpha - 1)))

    # The format

    mustlock = _constant(False)

    def get_bytesize(self) -> int:
        return 1 if self.palette_ else 4

    def get_bitsize(self) -> int:
        return 8 * self.get_bytesize()

    def get_pitch(self) -> int:
        return self.get_bytesize() * self.sheet_.target.width

    def get_masks(self) -> tuple[int, ...]:
        return 0xFF0000, 0xFF00, 0xFF, 0xFF000000 * self.sheet_.has_alpha

    def get_shifts(self) -> tuple[int, ...]:
        return 16, 8, 0, 24 * self.sheet_.has_alpha

    def get_losses(self) -> tuple[int, ...]:
        return 0, 0, 0, 0 if self.sheet_.has_alpha else 8

    def lock(self) -> None:
        self.locks_ += 1

    def unlock(self) -> None:
        self.locks_ = max(0, self.locks_ - 1)

    def get_locked(self) -> bool:
        return self.locks_ > 0

    def get_locks(self) -> tuple["Surface", ...]:
        return (self,) * self.locks_

    def get_view(self, kind: str = "2", /) -> Any:
        if kind in ("0", "1"):
            return self.get_buffer()
        from quarters.libraries.pygame import surfarray

        planes = {"r": "_red", "g": "_green", "b": "_blue", "a": "_alpha", "2": "2d", "3": "3d"}
        if kind.lower() not in planes:
            raise TypeError(f"unrecognized view kind {kind!r} for argument 1")
        return getattr(surfarray, f"pixels{planes[kind.lower()]}")(self)

    def get_buffer(self) -> Any:
        from quarters.libraries.pygame.buffers import buffer_of

        return buffer_of(self)

    # The palette

    def own_palette_(self) -> "Palette":
        from quarters.libraries.pygame.palettes import palette_in

        self.palette_ = self.palette_ or palette_in(self.file_)
        if not self.palette_:
            raise error("Surface has no palette")
        return self.palette_

    def indexes_(self) -> bytes:
        return self.own_palette_().indexes_in(self.sheet_, self.box_())

    def take_indexes_(self, indexes: bytes) -> None:
        has_alpha = self.sheet_.has_alpha
        rgba = self.own_palette_().adopt(indexes, self.rgba_()[3::4] if has_alpha else b"")
        self.take_(wrap(from_rgba(rgba, self.get_size(), has_alpha)))

    def get_palette(self) -> tuple[Color, ...]:
        return tuple(map(Color, self.own_palette_().colours))

    def get_palette_at(self, index: int, /) -> Color:
        return Color(self.own_palette_().colours[self._in_palette(index)])

    def set_palette(self, colors: Any, /) -> None:
        self._recolour(0, colors)

    def set_palette_at(self, index: int, color: Any, /) -> None:
        self._recolour(self._in_palette(index), [color])

    def _in_palette(self, index: int) -> int:
        if not 0 <= index < len(self.own_palette_().colours):
            raise IndexError("index out of bounds")
        return index

    def _recolour(self, first: int, colors: Any) -> None:
        palette, indexes = self.own_palette_(), self.indexes_()
        keyed = None if self.key_ == NO_KEY else palette.index_of(self.key_ << 8)
        palette.change(first, [colour_of(each) | 255 for each in colors])
        self.key_ = self.key_ if keyed is None else palette.colours[keyed] >> 8
        self.take_indexes_(indexes)


# Older programs set these names on their subclasses.
for _name in ("width", "height", "size"):
    setattr(Surface, _name, derived(getattr(Surface, f"get_{_name}")))
SurfaceType = Surface


def wrap(sheet: Sheet) -> Surface:
    surface = object.__new__(Surface)
    surface.adopt_(sheet)
    return surface


def checked(surface: Any) -> Surface:
    if not isinstance(surface, Surface):
        kind = "None" if surface is None else type(surface).__name__
        raise TypeError(f"argument 1 must be pygame.surface.Surface, not {kind}")
    return surface
