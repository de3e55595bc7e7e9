"""Each shape as one drawing command, where the original makes a dozen calls to its canvas."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from quarters.core.commands import CLOSED, INSIDE, ROUND, WHITE, Ink, rgba
from quarters.core.fonts import Font
from quarters.core.picture import Surface
from quarters.libraries.cmu_graphics.canvas import Canvas
from quarters.libraries.cmu_graphics.media import picture_for
from quarters.libraries.cmu_graphics.originals import logic
from quarters.libraries.current import session
from quarters.libraries.fonts import font_for

Attributes = dict[str, Any]  # those of a shape that differ from the defaults
USUAL_DASHES = (5, 5)
_MARKS = {
    "points": "drawDbPoints", "box": "drawDbBox", "center": "drawDbCenter",
    "centroid": "drawDbCentroid",
}  # fmt: skip


def paint_background(screen: Surface, colour: Any) -> None:
    if isinstance(colour, logic.Gradient):
        screen.fill(WHITE)
        box = {"left": 0, "top": 0, "width": screen.width, "height": screen.height}
        shape = logic.Rect({"noGroup": True, "fill": colour, **box})
        _polygon(screen, shape, shape.attrs)
    else:
        screen.fill(_rgb(colour or "white") | 255)


def paint_shapes(canvas: Canvas, shapes: Sequence[Any]) -> None:
    screen, hit_boxes = canvas.screen, session.picture.hit_boxes
    for shape in shapes:
        attrs = shape.attrs
        if shape.isGroup:
            paint_shapes(canvas, shape._shapes)
        else:
            _PAINTERS[type(shape)](screen, shape, attrs)
            if hit_boxes is not None:
                hit_boxes.append(_flat(shape.getApproxPoints()))
        if isinstance(marks := attrs.get("db"), str):
            for word, method in _MARKS.items():
                if marks == "all" or word in marks:
                    getattr(shape, method)(canvas)


def _flat(points: Sequence[Sequence[float]]) -> list[float]:
    return list(chain.from_iterable(points))


@lru_cache(maxsize=512)
def _named(name: str) -> int:
    return _rgb(logic.CSS3_COLORS_TO_RGB[logic.toEnglish(name, "color").lower()])


def _rgb(colour: Any) -> int:
    if isinstance(colour, str):
        return _named(colour)
    return rgba(colour._red + 0.5, colour._green + 0.5, colour._blue + 0.5, 0)


def _alpha(attrs: Attributes) -> int:
    return int(attrs.get("opacity", 100) * 2.55 + 0.5)


def _ink(shape: Any, colour: Any) -> Ink:
    if colour is None or not (alpha := _alpha(shape.attrs)):
        return ()
    if isinstance(colour, logic.Gradient):
        stops = (_rgb(each) | alpha for each in colour.attrs["colors"])
        return (*shape.createBaseGradient(colour), *stops)
    return (_rgb(colour) | alpha,)


def _inks(shape: Any, attrs: Attributes, usual_fill: str | None = "black") -> tuple[Ink, Ink]:
    border = attrs.get("border") if attrs.get("borderWidth", 2) else None
    return _ink(shape, attrs.get("fill", usual_fill)), _ink(shape, border) if border else ()


def _dashes(attrs: Attributes) -> Sequence[float]:
    dashes = attrs.get("dashes")
    if dashes is True:
        return USUAL_DASHES
    return dashes if dashes and len(dashes) % 2 == 0 and min(dashes) >= 0 else ()


def _figure(
    screen: Surface, points: list[float], fill: Ink, border: Ink, attrs: Attributes
) -> None:
    if fill or border:
        style = CLOSED | INSIDE | ROUND * (attrs["class"] == "Arc" and not _dashes(attrs))
        screen.figure(points, fill, border, attrs.get("borderWidth", 2), style, _dashes(attrs))


def _polygon(screen: Surface, shape: Any, attrs: Attributes, usual: str | None = "black") -> None:
    if not (points := attrs.get("pointList")):
        return
    fill, border = _inks(shape, attrs, usual)
    # Only an outline of five points or more can wind twice around a place.
    if len(fill) == 1 and not border and (len(points) < 5 or type(shape) is not logic.Polygon):
        screen.path(_flat(points), int(fill[0]))
    else:
        _figure(screen, _flat([*points[-1:], *points[:-1]]), fill, border, attrs)


def _rect(screen: Surface, shape: Any, attrs: Attributes) -> None:
    (left, top), (right, other_top), (_, bottom), _ = corners = attrs["pointList"]
    if top != other_top or right - left < 1 or bottom - top < 1:
        _polygon(screen, shape, attrs)
        return
    fill, border = _inks(shape, attrs)
    if len(fill) == 1 and not border:
        screen.rect(left, top, right - left, bottom - top, int(fill[0]))
        return
    if fill and screen.texts and _alpha(attrs) == 255:
        screen.hide_texts(left, top, right - left, bottom - top)
    _figure(screen, _flat([corners[3], *corners[:3]]), fill, border, attrs)


@lru_cache(maxsize=256)
def _unit_arc(start: float, sweep: float, pieces: int, is_mvc: bool) -> list[tuple[float, float]]:
    """With shapes, angles run clockwise from the top. With redrawAll, they run as in maths."""
    angles = (math.radians(start + sweep * at / pieces) for at in range(pieces + 1))
    if is_mvc:
        return [(math.cos(angle), -math.sin(angle)) for angle in angles]
    return [(math.sin(angle), -math.cos(angle)) for angle in angles]


def _oval(screen: Surface, shape: Any, attrs: Attributes) -> None:
    fill, border = _inks(shape, attrs)
    (x, y), ((xx, xy), (yx, yy)) = attrs["translation"], attrs["transformMatrix"]
    is_arc, is_plain = type(shape) is logic.Arc, len(fill) == 1 and not border
    if is_plain and not is_arc and abs(xx * yx + xy * yy) < 1e-6:
        screen.ellipse(x, y, math.hypot(xx, xy), math.hypot(yx, yy), int(fill[0]))
        return
    radius, sweep = min(max(math.hypot(xx, yx), math.hypot(xy, yy)), 2000), attrs["sweepAngle"]
    pieces = 4 * math.ceil((3 + 1.5 * math.sqrt(radius)) * sweep / 360)
    unit = _unit_arc(attrs["startAngle"], sweep, pieces, attrs["isMvc"]) if pieces else []
    points = [x, y] * is_arc
    for u, v in unit if is_arc else unit[:-1]:
        points += x + xx * u + xy * v, y + yx * u + yy * v
    if is_plain and not is_arc:
        screen.path(points, int(fill[0]))
    else:
        _figure(screen, points, fill, border, attrs)


def _line(screen: Surface, shape: Any, attrs: Attributes) -> None:
    if not (ink := _ink(shape, attrs.get("fill", "black"))):
        return
    ends = x1, y1, x2, y2 = shape.get_x1(), shape.get_y1(), shape.get_x2(), shape.get_y2()
    width, dashes = shape.get_lineWidth(), _dashes(attrs)
    if len(ink) == 1 and not dashes:
        screen.path(ends, 0, int(ink[0]), width, 0)
    else:
        screen.figure(ends, (), ink, width, 0, dashes)
    for arrow, x, y, sign in (("arrowEnd", x2, y2, -1), ("arrowStart", x1, y1, 1)):
        if attrs.get(arrow) and (length := math.hypot(x2 - x1, y2 - y1)) >= 0.01:
            back = sign * min(50, 10 * math.sqrt(width)) / length
            dx, dy = (x2 - x1) * back, (y2 - y1) * back
            head = x, y, x + dx - dy / 3, y + dy + dx / 3, x + dx + dy / 3, y + dy - dx / 3
            screen.figure(head, ink, ink, width)


@lru_cache(maxsize=256)
def _font(name: str, size: float, is_bold: bool, is_italic: bool) -> Font:
    return font_for(logic.getFont(name)[0], size, is_bold, is_italic)


def _label(screen: Surface, shape: Any, attrs: Attributes) -> None:
    text = str(attrs["value"])
    if text != shape.valueStr:  # the value may be a list that has changed
        shape.valueStr = text
        shape.setDims()
    get, angle = attrs.get, attrs.get("rotateAngle", 0)
    font = _font(get("font", "arial"), get("size", 12), get("bold", False), get("italic", False))
    across, down = attrs["centerX"] - screen.width / 2, attrs["centerY"] - screen.height / 2
    if (
        abs(across) > (screen.width + attrs["width"]) / 2 + font.size
        or abs(down) > (screen.height + attrs["height"]) / 2 + font.size
    ):
        return
    fill, border = _inks(shape, attrs)
    if get("fill", "black") is None:
        fill = (rgba(0, 0, 0),)
    (left, baseline), indent = attrs["approxPoints"][6], attrs["xAdjust"]
    x = left - indent * math.cos(math.radians(angle))
    y = baseline - indent * math.sin(math.radians(angle))
    if len(fill) == 1 and not border:
        screen.text(text, x, y, font, int(fill[0]), 0, angle)
    elif fill:
        fill, border = (_seen_from(ink, left - indent, baseline) for ink in (fill, border))
        screen.inked_text(text, x, y, font, fill, border, get("borderWidth", 2), angle)


def _seen_from(ink: Ink, x: float, y: float) -> Ink:
    if len(ink) < 2:
        return ink
    return ink[0], ink[1] - x, ink[2] - y, ink[3] - x, ink[4] - y, *ink[5:]


def _image(screen: Surface, shape: Any, attrs: Attributes) -> None:
    if attrs.get("fill") or attrs.get("border"):
        _polygon(screen, shape, attrs, None)
    source, ((xx, xy), (yx, yy)) = picture_for(attrs["url"]), attrs["transformMatrix"]
    (x1, y1), _, (x2, y2), _ = attrs["pointList"]
    if (stretch := math.hypot(xx, yx)) and (alpha := _alpha(attrs)):
        size = source.width * stretch, source.height * (xx * yy - xy * yx) / stretch
        whole, angle = (0, 0, source.width, source.height), math.degrees(math.atan2(yx, xx))
        screen.image(source, whole, (x1 + x2) / 2, (y1 + y2) / 2, *size, angle, WHITE - 255 + alpha)


_PAINTERS: dict[type, Callable[[Surface, Any, Attributes], None]] = {
    **dict.fromkeys((logic.Polygon, logic.RegularPolygon, logic.Star), _polygon),
    **dict.fromkeys((logic.Oval, logic.Circle, logic.Arc), _oval),
    logic.Rect: _rect,
    logic.Line: _line,
    logic.Label: _label,
    logic.CMUImage: _image,
}
