"""A widget's `tk`. There is no Tcl, but for the few things that programs are known to say in it."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from quarters.core.fonts import PIXELS_A_POINT
from quarters.core.messages import Message
from quarters.libraries.reach import refusal
from quarters.libraries.tk import images, values
from quarters.libraries.tk.application import application
from quarters.libraries.tk.cells import Cell, cell_of
from quarters.libraries.tk.delivery import registered
from quarters.libraries.tk.questions import peer_of
from quarters.libraries.tk.values import TclError, text_of, words_of

_ANSWERS: dict[str, object] = {
    "tk windowingsystem": "x11", "tk scaling": PIXELS_A_POINT, "info patchlevel": "8.6.13",
    "tk::PlaceWindow": "", "::tk::PlaceWindow": "", "encoding system": "utf-8",
}  # fmt: skip


def evaluate(script: object, *arguments: object) -> Any:
    return _run([*words_of(script), *arguments])


def _run(words: Sequence[Any]) -> Any:
    first, start = str(words[0]), " ".join(map(str, words[:2]))
    if first in registered:
        return registered[first](*map(text_of, words[1:]))
    if start in _ANSWERS or first in _ANSWERS:
        return _ANSWERS.get(start, "")
    if start == "after info":
        return tuple(application.afters)
    if first == "wm" and words[2:]:
        return getattr(peer_of(words[2]).public, f"wm_{words[1]}")(*words[3:])
    if first in images.by_name and words[1:2] == ["copy"]:
        return _copy(images.by_name[first], words[2], words[3:])
    if first.startswith(".") and words[1:]:
        at = next((at for at, word in enumerate(words) if _is_option(word)), len(words))
        if len(words[at:]) == 1:
            return getattr(peer_of(first).public, words[1])(*words[2:at], words[at][1:])
        named = {
            name[1:]: value for name, value in zip(words[at::2], words[at + 1 :: 2], strict=True)
        }
        return getattr(peer_of(first).public, words[1])(*words[2:at], **named)
    raise refusal(Message("Quarters has no Tcl, and cannot run: {words}", words=start), TclError)


def _is_option(word: object) -> bool:
    return isinstance(word, str) and word[:1] == "-" and word[1:].isalpha()


def _copy(target: Any, source: object, words: Sequence[Any]) -> None:
    runs = [list(run) for _, run in groupby(words, _is_option)]
    given = {names[-1]: run for names, run in zip(runs[::2], runs[1::2], strict=False)}
    numbers = {n: list(map(int, values.flat(run))) for n, run in given.items() if "comp" not in n}
    target._copy_from(images.picture_of(source), numbers)


class Interpreter:
    mainloop = staticmethod(application.mainloop)
    eval = staticmethod(evaluate)
    getboolean = staticmethod(values.truth_of)
    getint = staticmethod(values.whole_of)
    getdouble = staticmethod(values.number_of)
    createcommand = staticmethod(registered.__setitem__)

    def __init__(self) -> None:
        self._kept: dict[str, Cell] = {}

    def call(self, *words: Any) -> Any:
        return _run(list(words[0] if len(words) == 1 and type(words[0]) is tuple else words))

    def splitlist(self, value: object) -> tuple[Any, ...]:
        return tuple(words_of(value))

    def setvar(self, name: str, value: object) -> None:
        self._kept.setdefault(str(name), cell_of(name)).set(value)

    def getvar(self, name: str) -> Any:
        if (value := cell_of(name).get()) is None:
            raise TclError(f'can\'t read "{name}": no such variable')
        return value

    globalsetvar, globalgetvar = setvar, getvar

    def quit(self) -> None:
        application.is_quitting = True
