"""Input events as calls of a window's methods."""

from typing import Any

from quarters.core.built import table
from quarters.core.events import Event, InputState
from quarters.core.keys import MODIFIERS

_KEYS: dict[str, int] = table("arcade.key")
_BUTTONS = {1: 1, 2: 2, 3: 4}


def _symbol(key: str) -> int:
    if len(key) == 1:
        return ord(key)
    if key in MODIFIERS:
        key = key[0] + key.split()[1].replace("meta", "windows")
    return _KEYS[key.replace(" ", "").upper()]


def call_for(
    event: Event, state: InputState, pointer: tuple[int, int], height: int
) -> tuple[str, tuple[Any, ...]] | None:
    """The handler's name and arguments. `pointer` is where the mouse was before the event."""
    held = {key.split()[1] for key in state.held().intersection(MODIFIERS)}
    modifiers = sum(_KEYS.get(f"MOD_{key.upper()}", 0) for key in held)
    place = (event.x, height - event.y)
    match event.kind:
        case "key down" | "key up":
            name = "on_key_press" if event.kind == "key down" else "on_key_release"
            return name, (_symbol(event.key), modifiers)
        case "mouse down" | "mouse up":
            name = "on_mouse_press" if event.kind == "mouse down" else "on_mouse_release"
            return name, (*place, _BUTTONS.get(event.number, 0), modifiers)
        case "mouse move":
            motion = (*place, event.x - pointer[0], pointer[1] - event.y)
            if buttons := sum(_BUTTONS.get(button, 0) for button in state.buttons):
                return "on_mouse_drag", (*motion, buttons, modifiers)
            return "on_mouse_motion", motion
        case "wheel":
            return "on_mouse_scroll", (*place, 0, event.number)
        case "quit":
            return "on_close", ()
    return None
