"""The half of a Surface that draws: where it lies on its sheet, fills and blits."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from quarters.core.commands import BLACK, BLIT, NO_KEY, SHADE, UNBLENDED, Command
from quarters.core.error_facts import Problem, with_facts
from quarters.libraries.pygame.base import error
from quarters.libraries.pygame.color import colour_of
from quarters.libraries.pygame.constants import VALUES
from quarters.libraries.pygame.numbers import point, whole
from quarters.libraries.pygame.rect import Rect, rect_of
from quarters.libraries.pygame.sheet import Sheet, emit

if TYPE_CHECKING:
    from quarters.libraries.pygame.palettes import Palette

Box = tuple[int, int, int, int]
_BLENDS = {0, *(value for name, value in VALUES.items() if name.startswith("BLEND_"))}
_FILL_BLENDS = _BLENDS - {VALUES["BLEND_PREMULTIPLIED"], VALUES["BLEND_ALPHA_SDL2"]}


class Drawable:
    """The attributes end in an underscore, so that a program's subclass does not overwrite them."""

    __slots__ = (
        "alpha_", "clip_", "height_", "key_", "left_", "palette_", "sheet_", "top_", "width_",
    )  # fmt: skip

    def adopt_(self, sheet: Sheet, box: Box | None = None) -> None:
        self.sheet_ = sheet
        box = box or (0, 0, sheet.target.width, sheet.target.height)
        self.left_, self.top_, self.width_, self.height_ = box
        self.clip_ = 0, 0, self.width_, self.height_  # left, top, right, bottom
        self.key_ = NO_KEY
        self.palette_: Palette | None = None
        self.alpha_ = 255 if sheet.has_alpha else UNBLENDED

    def box_(self) -> Box:
        return self.left_, self.top_, self.width_, self.height_

    def own_sheet_(self) -> Sheet:
        sheet = self.sheet_
        if sheet.frozen:
            sheet = self.sheet_ = sheet.part(*self.box_(), sheet.has_alpha)
        return sheet

    def changing_(self) -> Sheet:
        """The sheet, ready to be drawn on."""
        if self.sheet_.watched:
            self.own_sheet_().outdate()
        return self.sheet_

    def ink_(self, color: Any) -> int:
        """A number is a pixel as this surface stores it: 0xAARRGGBB, or a palette's index."""
        if palette := self.palette_:
            is_index = isinstance(color, int)
            return palette.colour_at(color if is_index else palette.index_of(colour_of(color)))
        if isinstance(color, int):
            colour = (color & 0xFFFFFF) << 8 | color >> 24 & 255
        else:
            colour = colour_of(color)
        return colour if self.sheet_.has_alpha else colour | 255

    def clipped_(self, x: int, y: int, width: int, height: int) -> Rect:
        """What the clip leaves of a box. If nothing, an empty rectangle at its corner."""
        left, top, right, bottom = self.clip_
        if x >= left and y >= top and 0 < width <= right - x and 0 < height <= bottom - y:
            return rect_of(x, y, width, height)
        left, top = max(left, x), max(top, y)
        right, bottom = min(right, x + width), min(bottom, y + height)
        if left < right and top < bottom:
            return rect_of(left, top, right - left, bottom - top)
        return rect_of(x, y, 0, 0)

    def shade_(self, area: Rect, colour: int, blend: int = 0) -> None:
        """Fill a rectangle that is clipped already."""
        if not area._w:
            return
        x, y, width, height = area._x + self.left_, area._y + self.top_, area._w, area._h
        target = self.changing_().target
        if not blend:
            if width == target.width and height == target.height:
                target.fill(colour)
                return
            if target.texts:
                target.hide_texts(x, y, width, height)
        if (blend or colour & 255 != 255) and self.sheet_.has_alpha:
            target.opaque = False
        emit((SHADE, target.number, x, y, width, height, colour, blend))

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        colour = self.ink_(color)
        if special_flags not in _FILL_BLENDS:
            raise error("invalid blend flag for this operation")
        try:
            box = (0, 0, self.width_, self.height_) if rect is None else Rect._four(rect)
        except TypeError:
            raise ValueError("invalid rectstyle object") from None
        area = self.clipped_(*box)
        self.shade_(area, colour, special_flags)
        return area if area._w else rect_of(0, 0, 0, 0)

    def blit(
        self, source: Any, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        try:
            sheet, width, height = source.sheet_, source.width_, source.height_
        except AttributeError:
            kind = "None" if source is None else type(source).__name__
            raise TypeError(f"argument 1 must be pygame.surface.Surface, not {kind}") from None
        x, y = (dest._x, dest._y) if dest.__class__ is Rect else _corner(dest)
        from_x, from_y = source.left_, source.top_
        if area is not None:
            part_x, part_y, across, down = Rect._four(area)
            left, top = max(part_x, 0), max(part_y, 0)
            width, height = min(part_x + across, width) - left, min(part_y + down, height) - top
            x, y, from_x, from_y = x + left - part_x, y + top - part_y, from_x + left, from_y + top
        drawn = self.clipped_(x, y, width, height)
        if not drawn._w:
            return drawn
        own = self.changing_() if self.sheet_.watched else self.sheet_
        command = (
            BLIT, own.number, sheet.number,
            from_x + drawn._x - x, from_y + drawn._y - y, drawn._w, drawn._h,
            self.left_ + drawn._x, self.top_ + drawn._y, source.key_, source.alpha_, special_flags,
        )  # fmt: skip
        if special_flags or own.has_alpha or sheet.target.opaque or sheet.target.texts:
            _follow(own, sheet, command)
        emit(command)
        return drawn

    def blits(self, blit_sequence: Iterable[Any], doreturn: bool = True) -> list[Rect] | None:
        blit = Drawable.blit
        rects = [blit(self, *arguments) for arguments in blit_sequence]
        return rects if doreturn else None

    def fblits(self, blit_sequence: Iterable[Any], special_flags: int = 0) -> None:
        for source, dest in blit_sequence:
            Drawable.blit(self, source, dest, None, special_flags)


def _corner(dest: Any) -> tuple[int, int]:
    try:
        if dest.__class__ is tuple and len(dest) == 2:
            return whole(dest[0]), whole(dest[1])
        return point(dest)
    except TypeError:
        try:
            return Rect._four(dest)[:2]
        except TypeError:
            raise with_facts(
                TypeError("invalid destination position for blit"), Problem.NUMBERS_WITHOUT_BRACKETS
            ) from None


def _follow(own: Sheet, source: Sheet, command: Command) -> None:
    """Keep track of what a blit hides, and of the texts that it brings."""
    width, height, x, y, key, alpha, blend = command[5:]
    target = own.target
    if blend not in _BLENDS:
        raise error("invalid blend flag for this operation")
    if not blend and source.target.opaque and key == NO_KEY and alpha in (255, UNBLENDED):
        if width == target.width and height == target.height and source is not own:
            target.fill(BLACK)  # tells the backlog that all earlier drawing is hidden
        elif target.texts and source is not own:
            target.hide_texts(x, y, width, height)
    elif own.has_alpha and (blend or alpha == UNBLENDED):
        target.opaque = False
    if source.target.texts and alpha and source is not own:
        target.take_texts(source.target, command[3:7], (x, y, width, height))
