"""Input events as calls of a window's handlers."""

from collections.abc import Iterator
from typing import Any

from quarters.core.built import table
from quarters.core.events import Event, InputState
from quarters.core.keys import MODIFIERS

_KEYS: dict[str, int] = table("arcade.key")
_BUTTONS = {1: 1, 2: 2, 3: 4}
_MOTIONS = {
    **{key: key.upper() for key in ("left", "right", "up", "down", "backspace", "delete")},
    "home": "BEGINNING_OF_LINE",
    "end": "END_OF_LINE",
    "page up": "PREVIOUS_PAGE",
    "page down": "NEXT_PAGE",
}

Call = tuple[Any, ...]  # a handler's name, then its arguments


def _symbol(key: str) -> int:
    if len(key) == 1:
        return ord(key)
    if key in MODIFIERS:
        key = key[0] + key.split()[1].replace("meta", "windows")
    return _KEYS.get(key.replace(" ", "").upper(), 0)


def calls_for(
    event: Event, state: InputState, pointer: tuple[int, int], height: int
) -> Iterator[Call]:
    """`pointer` is where the mouse was before the event."""
    held = {key.split()[1] for key in state.held().intersection(MODIFIERS)}
    modifiers = sum(_KEYS.get(f"MOD_{key.upper()}", 0) for key in held)
    place = (event.x, height - event.y)
    match event.kind:
        case "key down" | "key repeat":
            if event.kind == "key down":
                yield "on_key_press", _symbol(event.key), modifiers
            if event.key in _MOTIONS:
                name = "on_text_motion_select" if "shift" in held else "on_text_motion"
                yield name, _KEYS[f"MOTION_{_MOTIONS[event.key]}"]
            elif event.text == "\r" or (event.text and event.text.isprintable()):
                yield "on_text", event.text
        case "key up":
            yield "on_key_release", _symbol(event.key), modifiers
        case "mouse down" | "mouse up":
            name = "on_mouse_press" if event.kind == "mouse down" else "on_mouse_release"
            yield name, *place, _BUTTONS.get(event.number, 0), modifiers
        case "mouse move":
            motion = (*place, event.x - pointer[0], pointer[1] - event.y)
            if buttons := sum(_BUTTONS.get(button, 0) for button in state.buttons):
                yield "on_mouse_drag", *motion, buttons, modifiers
            else:
                yield "on_mouse_motion", *motion
        case "wheel":
            yield "on_mouse_scroll", *place, 0, event.number
        case "quit":
            yield ("on_close",)
