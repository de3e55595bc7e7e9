"""Signs that a turtle program does not do what it was meant to."""

from typing import Any

from quarters.libraries.current import session
from quarters.libraries.tk.application import application
from quarters.libraries.tk.desktop import desktop


def review(turtle: dict[str, Any]) -> None:
    screen = turtle["Turtle"]._screen
    if screen is None or not desktop.roots:
        return
    if not screen.cv._peer.window.focused or not screen._keys:
        session.suspect("no_keys", about="onkey")
    is_frozen = not (screen._tracing or application.has_been_asked)
    # A single stroke that is not shown yet may be missed by nobody.
    if is_frozen and any(each._shown or len(each.currentLine) > 2 for each in screen._turtles):
        session.suspect("no_update")
