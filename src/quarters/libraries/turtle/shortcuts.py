"""Faster ways for the methods of turtle.py in which games spend their time.

Each does what the original does. tests/oracles/test_turtle.py holds them to it.
"""

import math
from typing import Any

from quarters.libraries.tkinter.application import application
from quarters.libraries.tkinter.items import Line
from quarters.libraries.tkinter.stack import RESTLESS_FOR
from quarters.libraries.tkinter.values import colour_of
from quarters.libraries.turtle.figure import Figure

LONGEST_LINE = 42  # points; turtle.py then starts a new item
_NO_LINE = [(0, 0), (0, 0)]
_NO_INK = {"fill": "", "outline": "", "width": 1.0}
_PEN = {"fill": "", "width": 2, "capstyle": "round"}


def install(turtle: dict[str, Any]) -> None:
    screen_class, turtle_class = turtle["TurtleScreen"], turtle["RawTurtle"]
    vector, new = turtle["Vec2D"], tuple.__new__
    slow_goto, slow_drawturtle = turtle_class._goto, turtle_class._drawturtle

    def goto(self: Any, end: Any) -> None:
        screen = self.screen
        if self._speed and screen._tracing == 1:
            slow_goto(self, end)
            return
        end[0] + end[1] + 0.0  # what is no number fails on the learner's line
        line, is_filling = self.currentLine, self._fillpath is not None
        if self.undobuffer:
            # Items are numbered in order, so a range stands for a copy of the list of them all.
            points, items = line[:], range(screen.cv._stack.next_number)
            before = (self.currentLineItem, points, points if len(line) > 1 else _NO_LINE, items)
            pen = (self._drawing, self._pencolor, self._pensize, is_filling)
            self.undobuffer.push(("go", self._position, end, pen, before))
        self._position = end
        if is_filling:
            self._fillpath.append(end)
        if self._creatingPoly:
            self._poly.append(end)
        if self._drawing:
            line.append(end)
            if len(line) > LONGEST_LINE:
                self._newLine()
        if screen._tracing:
            self._update()

    def go(self: Any, distance: Any) -> None:
        (x, y), (across, up) = self._position, self._orient
        self._goto(new(vector, (x + across * distance, y + up * distance)))

    def drawturtle(self: Any) -> None:
        screen, image = self.screen, self.turtle
        if (
            image._type != "polygon"
            or not self._shown
            or screen._updatecounter
            or not screen._tracing
        ):
            slow_drawturtle(self)
            return
        stack, shape = screen.cv._stack, screen._shapes[image.shapeIndex]
        figure = stack.by_number.get(image._item)
        if figure is None:  # the screen was cleared
            return
        if figure.sheet:
            stack.lift(figure)
        else:
            del stack.order[figure]
            stack.order[figure] = None
        look = (
            shape, self._orient, self._shapetrafo, self._fillcolor, self._pencolor, self._pensize,
            self._resizemode, self._outlinewidth, screen.xscale, screen.yscale,
        )  # fmt: skip
        if look != figure.look:
            _shape(self, figure, shape._data, look)
        figure.x, figure.y = self._position[0] * screen.xscale, -self._position[1] * screen.yscale
        self._hidden_from_screen, stack.has_changed = False, True

    def update(self: Any) -> None:
        tracing, self._tracing = self._tracing, True
        for each in self._turtles:
            if len(each.currentLine) > 1 or self._updatecounter or not screen_class._RUNNING:
                each._update_data()
            if each._shown or not each._hidden_from_screen:
                each._drawturtle()
        self._tracing = tracing
        self._update()

    update.__doc__ = screen_class.update.__doc__
    turtle_class._goto, turtle_class._go, turtle_class._drawturtle = goto, go, drawturtle
    screen_class.update, screen_class._update = update, _refresh
    screen_class._createline, screen_class._drawline = _createline, _drawline
    screen_class._createpoly, screen_class._drawpoly = _createpoly, _drawpoly
    screen_class._drawimage = _drawimage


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
    figure.settles_at = math.inf


def _ink(item: Figure | Line, fill: Any, outline: Any, width: Any) -> None:
    options = item.options = {**item.options}
    if fill is not None:
        item.fill, options["fill"] = colour_of(fill), fill
    if outline is not None:
        item.outline, options["outline"] = colour_of(outline), outline
    if width is not None:
        item.width = options["width"] = max(1.0, float(width))
    item.is_shown = bool(item.fill or item.outline)


def _refresh(screen: Any) -> None:
    screen.cv._require_open()
    application.refresh()


def _createline(screen: Any) -> int:
    line = Line([0.0] * 4)
    line.options, line.width = _PEN, 2.0
    number: int = screen.cv._stack.add(line)
    return number


def _createpoly(screen: Any) -> int:
    figure = Figure([0.0] * 6)
    figure.options = _NO_INK
    number: int = screen.cv._stack.add(figure)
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
    stack = screen.cv._stack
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
    stack = screen.cv._stack
    found, place = stack.by_number.get(item), [pos[0] * screen.xscale, -pos[1] * screen.yscale]
    if found and (found.points != place or found.options["image"] is not image):
        was_shown, found.points = found.is_shown, place
        if found.options["image"] is not image:
            found.configure({"image": image})
        stack.touch(found, was_shown)
