"""What the player does, and what follows from it: held keys and the pointer's place."""

from typing import Literal, NamedTuple

Kind = Literal[
    "key down", "key repeat", "key up", "mouse down", "mouse up", "mouse move", "wheel",
    "text", "composing", "paste", "button", "entry", "fill", "quit",
]  # fmt: skip
LEFT_BUTTON = 1  # the middle one is 2, and the right one 3


class Event(NamedTuple):
    kind: Kind
    key: str = ""  # a name from keys.py
    # What a key typed, a button's caption or a field's content. "text" is what an input method has
    # typed without a key, "composing" what it has not finished yet, and "paste" the clipboard's.
    text: str = ""
    x: int = 0  # in the screen's pixels, from the top left
    y: int = 0
    number: int = 0  # the mouse button, the wheel's steps (up is positive) or a control's index


def mouse_button(number: int) -> int:
    if number not in (1, 2, 3):
        raise ValueError(f"The mouse buttons are 1 (left), 2 and 3 (right), not {number!r}.")
    return int(number)


class InputState:
    """The keys and buttons that are held, and the pointer's place, for programs that poll."""

    def __init__(self) -> None:
        self.pointer = (0, 0)
        self.buttons: set[int] = set()
        self._held: set[str] = set()
        self._fresh: set[str] = set()

    def apply(self, event: Event) -> None:
        if event.kind == "key down":
            self._held.add(event.key)
            self._fresh.add(event.key)
        elif event.kind == "key up":
            self._held.discard(event.key)
        elif event.kind.startswith("mouse"):
            self.pointer = (event.x, event.y)
            if event.kind == "mouse down":
                self.buttons.add(event.number)
            elif event.kind == "mouse up":
                self.buttons.discard(event.number)

    def held(self) -> set[str]:
        """The keys that are down. A tap counts for one frame, or a slow game would miss it."""
        return self._held | self._fresh

    def forget_taps(self) -> None:
        self._fresh.clear()
