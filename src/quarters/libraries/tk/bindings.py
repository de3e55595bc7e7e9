"""Tk's events, the patterns that name them, and the handlers bound to those."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from quarters.libraries.tk.keysyms import known_symbol
from quarters.libraries.tk.values import TclError

_NUMBERS = {
    "KeyPress": 2, "KeyRelease": 3, "ButtonPress": 4, "ButtonRelease": 5, "Motion": 6, "Enter": 7,
    "Leave": 8, "FocusIn": 9, "FocusOut": 10, "Expose": 12, "Visibility": 15, "Destroy": 17,
    "Unmap": 18, "Map": 19, "Configure": 22, "VirtualEvent": 35, "Activate": 36, "Deactivate": 37,
    "MouseWheel": 38, "Key": 2, "Button": 4,
}  # fmt: skip
EventType: Any = StrEnum("EventType", {name: str(number) for name, number in _NUMBERS.items()})  # type: ignore[misc]
# The bits of an event's state. A click's count is ours, and programs do not see it.
SHIFT, CONTROL, ALT, META, BUTTON_1, BUTTONS = 1, 4, 8, 64, 256, 31 * 256
DOUBLE, TRIPLE, SEEN = 1 << 20, 1 << 21, (1 << 20) - 1
_MODIFIERS = {
    "Shift": SHIFT, "Lock": 2, "Control": CONTROL, "Alt": ALT, "Option": ALT, "Mod1": ALT,
    "Mod2": 16, "Meta": META, "Command": META, "Mod4": META, "Double": DOUBLE,
    "Triple": DOUBLE | TRIPLE, "Any": 0,
    **{f"{name}{number}": 128 << number for name in ("B", "Button") for number in range(1, 6)},
}  # fmt: skip
_names = count(1)
bound_kinds: set[str] = set()  # no event need be made of any other


class Event:
    """What a handler gets. A field that the kind of event lacks is "??", as on Tk."""

    __module__ = "tkinter"
    type: Any = None
    widget: Any = None
    serial = time = state = delta = x = y = x_root = y_root = 0
    send_event = False
    char: Any = "??"
    keysym = keysym_num = keycode = num = width = height = char

    def __init__(self, **fields: Any) -> None:
        vars(self).update(fields)

    def __repr__(self) -> str:
        names = ("keysym", "keycode", "char", "num", "delta", "x", "y", "width", "height")
        known = [(name, getattr(self, name)) for name in names if name in vars(self)]
        shown = (
            f"{name}={value!r}" if name == "char" else f"{name}={value}" for name, value in known
        )
        return f"<{getattr(self.type, 'name', self.type)} event {' '.join(shown)}>"


class Pattern(NamedTuple):
    """One part of what is bound, such as <Control-s>. For an event, `state` is all that holds."""

    kind: str  # a virtual event's is its name in double brackets
    detail: str = ""  # the key or button; "" for any
    state: int = 0

    def fits(self, event: "Pattern") -> bool:
        is_same = self.kind == event.kind and self.detail in ("", event.detail)
        return is_same and not self.state & ~event.state

    def __str__(self) -> str:
        names = {bit: name for name, bit in reversed(_MODIFIERS.items()) if bit}
        held = [name for bit, name in names.items() if self.state & bit == bit]
        words = [*held, self.kind.removesuffix("Press"), self.detail]
        return self.kind if self.kind[0] == "<" else f"<{'-'.join(filter(None, words))}>"


Handler = Callable[[Event], object]
Steps = tuple[Pattern, ...]
virtual: dict[str, list[Steps]] = {}  # the keys and clicks that stand for each virtual event


class Bindings:
    """The handlers of one widget, class or tag."""

    def __init__(self) -> None:
        self._handlers: dict[tuple[str, str], dict[Steps, dict[str, Handler]]] = {}

    def __bool__(self) -> bool:
        return any(self._handlers.values())

    def bind(self, sequence: str | None, handler: Any, add: object = None) -> Any:
        """Without a handler, this tells what is bound."""
        if sequence is None:
            return tuple("".join(map(str, each)) for by in self._handlers.values() for each in by)
        steps = parse(sequence)
        known = self._handlers.setdefault(steps[-1][:2], {})
        if not handler and not isinstance(handler, str):
            return "\n".join(known.get(steps, ()))
        name = f"{next(_names)}{getattr(handler, '__name__', '')}"
        # A text is a script, and the only one that programs write is "break".
        action = (lambda event: handler) if isinstance(handler, str) else handler
        known[steps] = {**(known.get(steps, {}) if add else {}), name: action}
        bound_kinds.add(steps[-1].kind)
        return name

    def unbind(self, sequence: str, name: str | None = None) -> None:
        steps = parse(sequence)
        known = self._handlers.get(steps[-1][:2], {})
        known.get(steps, {}).pop(name or "", None)
        if not (name and known.get(steps)):
            known.pop(steps, None)

    def matching(
        self, kind: str, details: Sequence[str], state: int, before: Sequence[Pattern] = ()
    ) -> list[Handler]:
        """Only the most exact binding counts. `before` has the latest keys and clicks."""
        for detail in (*details, ""):
            known = self._handlers.get((kind, detail), {})
            events = (*before, Pattern(kind, detail, state)) if known or virtual else ()
            if fitting := [steps for steps in known if _ends_with(events, steps)]:
                best = max(fitting, key=lambda steps: (len(steps), steps[-1].state.bit_count()))
                return list(known[best].values())
            for name, ways in virtual.items() if detail else ():
                is_meant = any(_ends_with(events, steps) for steps in ways)
                if is_meant and (handlers := self.matching(name, (), state)):
                    return handlers
        return []


def _ends_with(events: Sequence[Pattern], steps: Steps) -> bool:
    return len(steps) <= len(events) and all(map(Pattern.fits, steps, events[-len(steps) :]))


@lru_cache(maxsize=256)
def parse(sequence: str) -> Steps:
    parts = re.findall(r"<<[^>]+>>|<[^>]+>+|\S", sequence) or [sequence]
    if not sequence:
        raise TclError("no events specified in binding")
    if len(parts) > 1 and "<" in parts:
        raise TclError('missing ">" in binding')
    return tuple(map(_pattern, parts))


def _pattern(text: str) -> Pattern:
    if len(text) == 1:
        return Pattern("KeyPress", known_symbol(text))
    if text.startswith("<<") and text.endswith(">>"):
        return Pattern(text)
    words, state = re.findall(r"[^-\s]+|(?<=-)-$|^[- ]$", text[1:-1]), 0
    while len(words) > 1 and words[0] in _MODIFIERS:
        state |= _MODIFIERS[words.pop(0)]
    kind = EventType[words.pop(0)].name if words and words[0] in _NUMBERS else ""
    detail = "-".join(words)
    kind = kind or ("ButtonPress" if detail in tuple("12345") else "KeyPress")
    if detail and kind.startswith("Key"):
        detail = known_symbol(detail)
    elif detail and not (kind.startswith("Button") and detail.isdecimal()):
        raise TclError(f'specified keysym "{detail}" for non-key event')
    return Pattern(kind, detail, state)
