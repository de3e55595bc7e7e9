"""pygame.draw. Each function returns the rectangle around what it drew."""

import math
from collections.abc import Callable
from typing import Any

from quarters.core import picture
from quarters.core.commands import CLOSED, LINES, SOFT, STAMP, channels
from quarters.core.error_facts import Problem, with_facts
from quarters.core.far import FAR, Points, pulled_in
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame import bitmaps, stencils
from quarters.libraries.pygame.numbers import BAD_CENTER, point, two, whole
from quarters.libraries.pygame.rect import Rect, rect_of
from quarters.libraries.pygame.sheet import emit, from_rgba
from quarters.libraries.pygame.surface import Surface, checked, wrap

__getattr__ = missing_from("pygame.draw")

LARGEST_STENCIL = 8000


def _start(surface: Surface, colour: int) -> tuple[int, tuple[int, int, int, int]]:
    """The number of the sheet, which is about to change, and the clip on it."""
    sheet, (left, top, right, bottom) = surface.changing_(), surface.clip_
    if colour & 255 != 255 and sheet.has_alpha:
        sheet.target.opaque = False
    return sheet.number, (surface.left_ + left, surface.top_ + top, right - left, bottom - top)


def stamp_(
    surface: Surface,
    colour: int,
    box: tuple[int, int, int, int],
    shape: Callable[[], picture.Surface],
    blended: bool = False,
) -> Rect:
    drawn = surface.clipped_(*box)
    if drawn._w:
        stencil, (number, clip) = shape(), _start(surface, colour)
        x, y = surface.left_ + box[0], surface.top_ + box[1]
        emit((STAMP, number, stencil.number, *clip, x, y, colour, blended))
    return drawn


def path_(surface: Surface, colour: int, points: Points, width: int, style: int) -> Rect:
    """A width of 0 fills."""
    xs, ys = zip(*points, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    if min(left, top) < -FAR or max(right, bottom) > FAR:
        near = [(round(x), round(y)) for x, y in pulled_in(points, bool(style & CLOSED))]
        return path_(surface, colour, near, width, style)
    if style & SOFT:
        left, top, right, bottom = int(left), int(top), math.ceil(right), math.ceil(bottom)
    elif width > 1:
        # A thick line grows sideways if it is steep, and otherwise up and down.
        ends = list(zip(points, [*points[1:], *points[: style & CLOSED]], strict=False))
        steep = [x for a, b in ends if abs(a[0] - b[0]) <= abs(a[1] - b[1]) for x in (a[0], b[0])]
        flat = [y for a, b in ends if abs(a[0] - b[0]) > abs(a[1] - b[1]) for y in (a[1], b[1])]
        before, after = (width - 1) // 2, width // 2
        if steep:
            left, right = min(left, min(steep) - before), max(right, max(steep) + after)
        if flat:
            top, bottom = min(top, min(flat) - before), max(bottom, max(flat) + after)
    drawn = surface.clipped_(left, top, right - left + 1, bottom - top + 1)
    if not drawn._w:
        return Rect(xs[0], ys[0], 0, 0)
    (number, clip), dx, dy = _start(surface, colour), surface.left_, surface.top_
    placed = [each for x, y in points for each in (x + dx, y + dy)]
    emit((LINES, number, *clip, colour, width, style, *placed))
    return drawn


def _points(points: Any, fewest: int) -> list[tuple[int, int]]:
    if not hasattr(points, "__getitem__"):
        raise TypeError("points argument must be a sequence of number pairs")
    if len(points) < fewest:
        raise ValueError(f"points argument must contain {fewest} or more points")
    return [point(each, "points must be number pairs") for each in points]


def _box(rect: Any) -> tuple[int, int, int, int]:
    try:
        return Rect._four(rect)
    except TypeError:
        raise with_facts(
            TypeError("rect argument is invalid"), Problem.NUMBERS_WITHOUT_BRACKETS
        ) from None


def rect(
    surface: Surface,
    color: Any,
    rect: Any,
    width: int = 0,
    border_radius: int = -1,
    border_top_left_radius: int = -1,
    border_top_right_radius: int = -1,
    border_bottom_left_radius: int = -1,
    border_bottom_right_radius: int = -1,
) -> Rect:
    colour, (x, y, across, down), width = checked(surface).ink_(color), _box(rect), whole(width)
    if width < 0:
        return rect_of(x, y, 0, 0)
    corners = (
        border_top_left_radius, border_top_right_radius,
        border_bottom_left_radius, border_bottom_right_radius,
    )  # fmt: skip
    if max(border_radius, *corners) > 0 and min(abs(across), abs(down)) > 1:
        x, y, across, down = min(x, x + across), min(y, y + down), abs(across), abs(down)
        a, b, c, d = (max(0, whole(border_radius if each < 0 else each)) for each in corners)
        share = 1 / max(1, (a + b) / across, (c + d) / across, (a + c) / down, (b + d) / down)
        radii = tuple(int(radius * share + 1e-9) for radius in (a, b, c, d))
        box = x, y, across, down
        return stamp_(surface, colour, box, lambda: stencils.rounded(across, down, radii, width))
    drawn = surface.clipped_(x, y, across, down)
    if width and 2 * width < min(drawn._w, drawn._h):
        for side in (
            (x, y, across, width),
            (x, y + down - width, across, width),
            (x, y + width, width, down - 2 * width),
            (x + across - width, y + width, width, down - 2 * width),
        ):
            surface.shade_(surface.clipped_(*side), colour)
    else:
        surface.shade_(drawn, colour)
    return drawn


def _round(soft: bool) -> Callable[..., Rect]:
    def circle(
        surface: Surface,
        color: Any,
        center: Any,
        radius: float,
        width: int = 0,
        draw_top_right: bool = False,
        draw_top_left: bool = False,
        draw_bottom_left: bool = False,
        draw_bottom_right: bool = False,
    ) -> Rect:
        colour = checked(surface).ink_(color)
        x, y = point(center, BAD_CENTER)
        radius, width = whole(radius), whole(width)
        if radius < 1 or width < 0:
            return rect_of(x, y, 0, 0)
        side = 2 * radius + soft
        box = x - radius, y - radius, side, side
        if side > LARGEST_STENCIL:
            return _huge_oval(surface, colour, box, width)
        quadrants = stencils.ALL
        if draw_top_left or draw_top_right or draw_bottom_left or draw_bottom_right:
            quadrants = draw_top_left, draw_top_right, draw_bottom_left, draw_bottom_right

        def shape() -> picture.Surface:
            if soft:
                return stencils.soft_oval(side, side, width, quadrants)
            if width == 1 < radius and quadrants is stencils.ALL:
                return stencils.thin_circle(radius)
            return stencils.rounded(side, side, (radius,) * 4, width, quadrants)

        drawn = stamp_(surface, colour, box, shape, blended=soft)
        return drawn if drawn._w else rect_of(x, y, 0, 0)

    return circle


circle, aacircle = _round(soft=False), _round(soft=True)


def _huge_oval(surface: Surface, colour: int, box: tuple[int, int, int, int], width: int) -> Rect:
    x, y, across, down = box
    turns = [math.tau * step / 720 for step in range(720)]
    points = [
        (int(x + (across + (across - width) * math.cos(turn)) / 2),
         int(y + (down + (down - width) * math.sin(turn)) / 2))
        for turn in turns
    ]  # fmt: skip
    return path_(surface, colour, points, min(width, FAR), CLOSED)


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> Rect:
    colour, box, width = checked(surface).ink_(color), _box(rect), whole(width)
    if width < 0:
        return rect_of(box[0], box[1], 0, 0)
    if max(box[2:]) > LARGEST_STENCIL:
        return _huge_oval(surface, colour, box, width)
    return stamp_(surface, colour, box, lambda: stencils.oval(box[2], box[3], width))


def arc(
    surface: Surface, color: Any, rect: Any, start_angle: float, stop_angle: float, width: int = 1
) -> Rect:
    colour, box, width = checked(surface).ink_(color), _box(rect), whole(width)
    sweep = stop_angle - start_angle
    if sweep < 0:
        sweep %= math.tau
    if width < 1 or sweep <= 0:
        return rect_of(box[0], box[1], 0, 0)
    return stamp_(surface, colour, box, lambda: stencils.arc(*box[2:], width, start_angle, sweep))


def polygon(surface: Surface, color: Any, points: Any, width: int = 0) -> Rect:
    if width:
        return lines(surface, color, True, points, width)
    return path_(surface, checked(surface).ink_(color), _points(points, 3), 0, CLOSED)


def lines(surface: Surface, color: Any, closed: bool, points: Any, width: int = 1) -> Rect:
    colour, corners, width = checked(surface).ink_(color), _points(points, 2), whole(width)
    if width < 1:
        return rect_of(*corners[0], 0, 0)
    return path_(surface, colour, corners, min(width, FAR), CLOSED if closed else 0)


def line(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    x1, y1 = start = point(start_pos, "invalid start_pos argument")
    x2, y2 = end = point(end_pos, "invalid end_pos argument")
    if width == 1 and (x1 == x2 or y1 == y2):  # games draw grids of these
        drawn = checked(surface).clipped_(
            min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1
        )
        surface.shade_(drawn, surface.ink_(color))
        return drawn if drawn._w else rect_of(x1, y1, 0, 0)
    return lines(surface, color, False, (start, end), width)


def aalines(surface: Surface, color: Any, closed: bool, points: Any, blend: int = 1) -> Rect:
    colour = checked(surface).ink_(color)
    pairs = (two(each, "points must be number pairs") for each in points)
    places = [
        (float(x), float(y)) if math.isfinite(x + y) else rough
        for (x, y), rough in zip(pairs, _points(points, 2), strict=True)
    ]
    return path_(surface, colour, places, 1, SOFT | (CLOSED if closed else 0))


def aaline(
    surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1, *, blend: int = 1
) -> Rect:
    if width <= 1:  # older programs pass `blend` in this place
        return aalines(surface, color, False, (start_pos, end_pos))
    return line(surface, color, start_pos, end_pos, width)


def flood_fill(surface: Surface, color: Any, start_pos: Any) -> Rect:
    (x, y), area = point(start_pos), checked(surface).get_clip()
    if not area.collidepoint(x, y):
        return rect_of(x, y, 0, 0)
    part = surface.subsurface(area)
    rgba, size, x, y = part.rgba_(), part.get_size(), x - area.x, y - area.y
    alike = {at: [level] for at, level in enumerate(part.get_at((x, y)))}
    regions = bitmaps.regions(bitmaps.rows_within(rgba, *size, alike), diagonal=False)
    region = next(runs for runs in regions if any(y == at and a <= x < b for at, a, b in runs))
    rows = bitmaps.rows_of(region, area.h)
    if isinstance(color, Surface):
        tiled = Surface(size, color.get_flags())
        for top in range(-(area.y % color.height_), area.h, color.height_):
            for left in range(-(area.x % color.width_), area.w, color.width_):
                tiled.blit(color, (left, top))
        paint = tiled.rgba_()
    else:
        paint = bytes(channels(surface.ink_(color))) * (area.w * area.h)
    part.take_(wrap(from_rgba(bitmaps.chosen(rows, area.w, paint, rgba), size, True)))
    return rect_of(*bitmaps.bounds(rows)).move(area.topleft)
