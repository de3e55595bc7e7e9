"""Faster ways for the methods of turtle.py in which games spend their time.

Each does what the original does. tests/oracles/test_turtle.py holds them to it.
"""

import math
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from typing import Any

from quarters.libraries.tk.anchored_items import Text
from quarters.libraries.tk.application import application
from quarters.libraries.tk.items import Line
from quarters.libraries.tk.stack import RESTLESS_FOR
from quarters.libraries.tk.values import TclError, colour_of
from quarters.libraries.turtle.figure import Figure

LONGEST_LINE = 42  # points; turtle.py then starts a new item
_HOP = ("hop",)
_NO_LINE = [(0, 0), (0, 0)]
_NO_INK = Figure.defaults | {"fill": "", "outline": "", "width": 1.0}
_ANCHORS = {"left": "sw", "center": "s", "right": "se"}
_PEN = Line.defaults | {"fill": "", "width": 2, "capstyle": "round"}


def install(turtle: dict[str, Any]) -> None:
    screen, pen = turtle["TurtleScreen"], turtle["RawTurtle"]
    draw_as_ever, update_as_ever = pen._drawturtle, pen._update
    pen._figure_as_posed = screen._posed_for = None

    def _update(self: Any) -> None:
        self._figure_as_posed = None  # turtle.py calls this after each change to a turtle's look
        if self.screen._tracing:
            update_as_ever(self)

    def _drawturtle(self: Any) -> None:
        if self._shown and self.screen._tracing and not self.screen._updatecounter:
            _pose(self.screen, [self], draw_as_ever)
        else:
            draw_as_ever(self)

    def update(self: Any) -> None:
        tracing, self._tracing = self._tracing, True
        if self._turtles:
            self._incrementudc()
        _pose(self, _changed(self), draw_as_ever, with_lines=True)
        self._tracing = tracing
        self._update()

    _replace(pen, [_drawturtle, _update, *_moves(pen, turtle["Vec2D"])])
    _replace(screen, [update, _createline, _drawline, _createpoly, _drawpoly, _drawimage])
    _replace(screen, [_iscolorstring, _write])
    pen.setpos = pen.setposition = pen.goto
    screen._update = _refresh


def _replace(owner: type, methods: list[Any]) -> None:
    for method in methods:
        method.__doc__ = getattr(owner, method.__name__).__doc__
        setattr(owner, method.__name__, method)


def _moves(pen: Any, vector: type[tuple[Any, ...]]) -> list[Any]:
    animated_goto, original_undo, new = pen._goto, pen._undo, tuple.__new__
    joined = tuple.__add__

    def goto(self: Any, x: Any, y: Any = None) -> None:
        undo = self.undobuffer
        if (
            y is None or self._drawing or self._fillpath is not None or self._creatingPoly
            or self.screen._tracing or undo is None or undo.cumulate or undo.bufsize < 1
        ):  # fmt: skip
            self._goto(vector(*x) if y is None else new(vector, (x, y)))
            return
        # What most games do most of the time, as `_goto` would do it.
        x + y + 0.0
        undo.ptr = at = (undo.ptr + 1) % undo.bufsize
        undo.buffer[at] = joined(_HOP, self._position)
        self._position = new(vector, (x, y))

    def setx(self: Any, x: Any) -> None:
        self._goto(new(vector, (x, self._position[1])))

    def sety(self: Any, y: Any) -> None:
        self._goto(new(vector, (self._position[0], y)))

    def _go(self: Any, distance: Any) -> None:
        here, way = self._position, self._orient
        self._goto(new(vector, (here[0] + way[0] * distance, here[1] + way[1] * distance)))

    def _goto(self: Any, end: Any) -> None:
        tracing, undo = self.screen._tracing, self.undobuffer
        if tracing == 1 and self._speed:
            animated_goto(self, end)
            return
        end[0] + end[1] + 0.0  # what is no number fails on the learner's line
        if self._drawing or self._fillpath is not None or self._creatingPoly:
            _draw_to(self, end)
        elif undo:
            # Plain numbers, or the garbage collector would walk 1,000 steps of every turtle.
            start = self._position
            if undo.cumulate or undo.bufsize < 1:
                undo.push(("hop", start[0], start[1]))
            else:
                undo.ptr = at = (undo.ptr + 1) % undo.bufsize
                undo.buffer[at] = ("hop", start[0], start[1])
        self._position = end
        if len(self.currentLine) > LONGEST_LINE:
            self._newLine()
        if tracing:
            self._update()

    def _undo(self: Any, action: str, data: Any) -> None:
        if action == "hop":
            action, *data = _step(self, new(vector, data), self._position)
        original_undo(self, action, data)

    return [goto, setx, sety, _go, _goto, _undo]


def _draw_to(turtle: Any, end: Any) -> None:
    if turtle.undobuffer:
        turtle.undobuffer.push(_step(turtle, turtle._position, end))
    if turtle._fillpath is not None:
        turtle._fillpath.append(end)
    if turtle._creatingPoly:
        turtle._poly.append(end)
    if turtle._drawing:
        turtle.currentLine.append(end)


def _step(turtle: Any, start: Any, end: Any) -> tuple[Any, ...]:
    """A move as turtle.py undoes it. Items are numbered in order, so a range can list them."""
    line, items = turtle.currentLine[:], range(turtle.screen.cv._peer.stack.next_number)
    pen = (turtle._drawing, turtle._pencolor, turtle._pensize, turtle._fillpath is not None)
    before = (turtle.currentLineItem, line, line if len(line) > 1 else _NO_LINE, items)
    return "go", start, end, pen, before


def _changed(screen: Any) -> Iterator[Any]:
    """Raises and moves the turtles that look as they did, and hands each other one over."""
    stack, across, down = screen.cv._peer.stack, screen.xscale, -screen.yscale
    circumstances = across, down, *screen._shapes.values()
    order = stack.order if circumstances == screen._posed_for else {}
    screen._posed_for = circumstances
    for turtle in screen._turtles:
        figure = turtle._figure_as_posed
        if figure in order and len(turtle.currentLine) < 2:
            order[figure] = order.pop(figure)
            place = turtle._position
            figure.x = place[0] * across
            figure.y = place[1] * down
            stack.has_changed = True
        else:
            yield turtle


def _pose(screen: Any, turtles: Iterable[Any], original: Any, with_lines: bool = False) -> None:
    """Raise each turtle's figure and move it. Its outline is made anew only if that changed."""
    stack, shapes, across, down = (
        screen.cv._peer.stack,
        screen._shapes,
        screen.xscale,
        -screen.yscale,
    )
    figures, order = stack.by_number, stack.order
    for turtle in turtles:
        if len(turtle.currentLine) > 1 and with_lines:
            turtle._update_data()
        image = turtle.turtle
        if image._type != "polygon" or not turtle._shown:
            if turtle._shown or not turtle._hidden_from_screen:
                original(turtle)
        elif figure := figures.get(image._item):  # it is gone if the screen was cleared
            if figure.sheet:
                stack.lift(figure)
            order[figure] = order.pop(figure)
            look = (
                shapes[image.shapeIndex], turtle._orient, turtle._shapetrafo, turtle._fillcolor,
                turtle._pencolor, turtle._pensize, turtle._resizemode, turtle._outlinewidth,
                across, down,
            )  # fmt: skip
            if look != figure.look:
                _shape(turtle, figure, look[0]._data, look)
            place, turtle._figure_as_posed = turtle._position, figure
            figure.x, figure.y = place[0] * across, place[1] * down
            stack.has_changed = True


def _shape(turtle: Any, figure: Figure, polygon: Any, look: object) -> None:
    screen = turtle.screen
    across, up = turtle._orient[0], turtle._orient[1] * screen.yscale / screen.xscale
    length = math.hypot(across, up)
    across, up = across / length, up / length
    widths = {"noresize": 1, "auto": turtle._pensize}
    _ink(
        figure,
        turtle._fillcolor,
        turtle._pencolor,
        widths.get(turtle._resizemode, turtle._outlinewidth),
    )
    corners = turtle._getshapepoly(polygon)
    figure.take_form(
        [n for x, y in corners for n in (up * x + across * y, across * x - up * y)], look
    )
    figure.settles_at, turtle._hidden_from_screen = math.inf, False


def _ink(item: Figure | Line, fill: Any, outline: Any, width: Any) -> None:
    options = item.options = item.options.copy()
    if fill is not None:
        item.fill, options["fill"] = colour_of(fill), fill
    if outline is not None:
        item.outline, options["outline"] = colour_of(outline), outline
    if width is not None:
        item.width = options["width"] = max(1.0, float(width))
    item.is_shown = bool(item.fill or item.outline)


def _refresh(screen: Any) -> None:
    screen.cv._peer._require_open()
    application.refresh()


def _iscolorstring(screen: Any, color: Any) -> bool:
    try:
        colour_of(color)
    except TclError:
        return False
    return True


@lru_cache(maxsize=256, typed=True)
def _lettering(text: str, anchor: str, font: Any, colour: Any) -> dict[str, Any]:
    """Games write the same few texts in every frame."""
    item = Text([0.0, 0.0])
    item.configure({"text": text, "anchor": anchor, "fill": colour, "font": font or ""})
    return vars(item)


def _write(screen: Any, pos: Any, txt: str, align: str, font: Any, pencolor: Any) -> Any:
    screen.cv._peer._require_open()
    make = _lettering if isinstance(font, Hashable) else _lettering.__wrapped__
    item = Text.__new__(Text)
    vars(item).update(make(txt, _ANCHORS[align], font, pencolor))
    item.points = [pos[0] * screen.xscale - 1.0, 0.0 - pos[1] * screen.yscale]
    return screen.cv._peer.stack.add(item), math.ceil(item.bounds()[2]) - 1


def _createline(screen: Any) -> int:
    line = Line([0.0] * 4)
    line.options, line.width = _PEN, 2.0
    number: int = screen.cv._peer.stack.add(line)
    return number


def _createpoly(screen: Any) -> int:
    figure = Figure([0.0] * 6)
    figure.options, screen.cv._peer.stack.has_turtles = _NO_INK, True
    number: int = screen.cv._peer.stack.add(figure)
    figure.settles_at += RESTLESS_FOR  # a fill is empty until its outline is complete
    return number


def _drawpoly(
    screen: Any,
    polyitem: int,
    coordlist: Any,
    fill: Any = None,
    outline: Any = None,
    width: Any = None,
    top: bool = False,
) -> None:
    stack = screen.cv._peer.stack
    item = stack.by_number.get(polyitem)
    if item is None:
        return
    if top:
        stack.lift(item)
    if coordlist is None:
        return
    before = (item.is_shown, item.points, item.fill, item.outline, item.width)
    across, down = screen.xscale, -screen.yscale
    item.place([number for x, y in coordlist for number in (x * across, y * down)])
    _ink(item, fill, outline, width)
    if top or before != (item.is_shown, item.points, item.fill, item.outline, item.width):
        stack.touch(item, before[0])


def _drawline(
    screen: Any,
    lineitem: int,
    coordlist: Any = None,
    fill: Any = None,
    width: Any = None,
    top: bool = False,
) -> None:
    _drawpoly(screen, lineitem, coordlist, fill, None, width, top)


def _drawimage(screen: Any, item: int, pos: Any, image: Any) -> None:
    stack = screen.cv._peer.stack
    found, place = stack.by_number.get(item), [pos[0] * screen.xscale, -pos[1] * screen.yscale]
    if found and (found.points != place or found.options["image"] is not image):
        was_shown, found.points = found.is_shown, place
        if found.options["image"] is not image:
            found.configure({"image": image})
        stack.touch(found, was_shown)
