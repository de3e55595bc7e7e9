"""Signs of mistakes that raise nothing. mistakes.py confirms them in the source."""

import math
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from types import CodeType
from typing import Any

from quarters.libraries.cmu_graphics.originals import app, front
from quarters.libraries.current import session

LARGEST_DISPLAY = 1920
_HANDLERS = (
    *front.enEventHandlerNamesMinusOnAppStart,
    "onAppStart",
    "onScreenActivate",
    "onAppStop",
)
_LIKE_A_HANDLER = re.compile(r"(?i)(?:^|_)(?:on_?(?:app|key|mouse|step|click)|redraw_?all)")
_LIKE_A_KEY = re.compile(
    r"(?i)(?:arrow_?)?(?:left|right|up|down)(?:[ _]?arrow)?"
    r"|space(?: ?bar)?|enter|return|esc(?:ape)?| "
)
_KEYS = ("left", "right", "up", "down", "space", "enter", "escape")
_MEANT = {
    **{name.lower(): name for kind in front.SHAPES for name in kind._js_attrs},
    "color": "fill",
    "colour": "fill",
    "text": "value",
    "x": "centerX",
    "y": "centerY",
}


def review() -> None:
    if front.MAINLOOP_RUN:
        _look_at_functions()
    if front.MAINLOOP_RUN and not app._isMvc:
        _look_at_size()
        _look_at_shapes(app.group._shape._shapes)


@cache
def _look_at_functions() -> None:
    for name, function in list(app.userGlobals.items()):
        code = getattr(function, "__code__", None) if callable(function) else None
        if not isinstance(code, CodeType) or not _LIKE_A_HANDLER.search(name):
            continue
        if not name.endswith(_HANDLERS) and name not in vars(front):
            session.suspect("odd_handler", name)
        elif "onKey" in name and name not in vars(front):
            for text in _texts_in(code.co_consts):
                if _LIKE_A_KEY.fullmatch(text) and text not in _KEYS:
                    session.suspect("odd_key", name, text)
    frame: Any = sys._getframe()
    while frame and (frame.f_code.co_name, id(frame.f_globals)) != (
        "<module>",
        id(app.userGlobals),
    ):
        frame = frame.f_back
    if frame and any((line or 0) > frame.f_lineno for *_, line in frame.f_code.co_lines()):
        session.suspect("after_the_start", frame.f_code.co_filename, frame.f_lineno)


@cache
def _look_at_size() -> None:
    """The original's window can be pulled larger, and some programs count on that."""
    group = app.group._shape
    if (app.width, app.height) != (400, 400) or not group._shapes:
        return
    outside = [each for each in group._shapes if max(each.centerX, each.centerY) > 400]
    if 2 * len(outside) > len(group._shapes):
        with suppress(ValueError, OverflowError):  # a polygon may have no points
            size = math.ceil(group.right), math.ceil(group.bottom)
            if min(size) > 450 and max(size) <= LARGEST_DISPLAY:
                session.suspect("outside", *size)


def _texts_in(constants: Sequence[object] | frozenset[object]) -> Iterator[str]:
    for constant in constants:
        if isinstance(constant, tuple | frozenset):
            yield from _texts_in(constant)
        elif isinstance(constant, str):
            yield constant


def _look_at_shapes(shapes: Sequence[Any]) -> None:
    for shape in shapes:
        seen = shape.studentShape
        for name in vars(seen):
            if (meant := _MEANT.get(name.lower().replace("_", ""))) in seen._js_attrs:
                session.suspect("odd_property", name, meant)
        if shape.isGroup:
            _look_at_shapes(shape._shapes)
