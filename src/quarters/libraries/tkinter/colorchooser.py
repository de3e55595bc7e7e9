"""`tkinter.colorchooser`: a palette, and an entry for any other colour."""

import colorsys
from functools import partial
from typing import Any

from quarters.core.commands import channels
from quarters.core.messages import Message
from quarters.libraries import tkinter
from quarters.libraries.colours import tk_colour
from quarters.libraries.tk import prompts
from quarters.libraries.tkinter import dialogs

__all__ = ["Chooser", "askcolor"]
HUES, CELL = 12, 22
_LIGHTNESS = (0.85, 0.7, 0.5, 0.35, 0.2)


def _code(parts: Any) -> str:
    return "#{:02x}{:02x}{:02x}".format(*map(round, parts))


def _result(name: str | None) -> Any:
    colour = tk_colour(name.strip()) if name else None
    return (None, None) if colour is None else (parts := channels(colour)[:3], _code(parts))


def askcolor(color: Any = None, **options: Any) -> Any:
    start = color or options.get("initialcolor") or "#000000"
    title = options.get("title") or dialogs.as_painted(Message("Colour"))
    if not dialogs.is_painted():
        return _result(prompts.askstring(title, "red, #ff8800, …"))
    dialog = dialogs.Dialog(title)
    rows = [
        [colorsys.hls_to_rgb(at / HUES, light, 1) for at in range(HUES)] for light in _LIGHTNESS
    ]
    rows.append([(at / (HUES - 1),) * 3 for at in range(HUES)])
    palette = tkinter.Canvas(
        dialog.window, width=HUES * CELL, height=len(rows) * CELL, highlightthickness=0
    )
    palette.pack(padx=12, pady=12)
    for y, row in enumerate(rows):
        for x, parts in enumerate(row):
            code = _code(255 * part for part in parts)
            cell = palette.create_rectangle(
                x * CELL, y * CELL, (x + 1) * CELL - 2, (y + 1) * CELL - 2, fill=code, outline=""
            )
            palette.tag_bind(cell, "<Button-1>", partial(_pick, dialog.window, cell, code))

    def accept(text: str) -> Message | None:
        if _result(text)[0] is None:
            return Message('There is no colour named "{name}".', name=text)
        dialog.end(text)
        return None

    return _result(dialog.ask_for_text(_code(start) if isinstance(start, tuple) else start, accept))


def _pick(window: Any, cell: int, code: str, event: Any) -> None:
    event.widget.itemconfigure("all", outline="")
    event.widget.itemconfigure(cell, outline="black", width=2)
    window.children["entry"].delete(0, "end")
    window.children["entry"].insert(0, code)


class Chooser:
    def __init__(self, master: object = None, **options: Any) -> None:
        self.options = options

    def show(self, **options: Any) -> Any:
        return askcolor(**{**self.options, **options})
