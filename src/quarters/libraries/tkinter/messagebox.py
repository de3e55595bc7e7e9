"""`tkinter.messagebox`."""

from functools import partial
from typing import Any

from quarters.libraries import tkinter
from quarters.libraries.missing import missing_from
from quarters.libraries.tk.values import one_of, text_of
from quarters.libraries.tkinter import dialogs

__all__ = [
    "askokcancel", "askquestion", "askretrycancel", "askyesno", "askyesnocancel", "showerror",
    "showinfo", "showwarning",
]  # fmt: skip
__getattr__ = missing_from("tkinter.messagebox")
OK, CANCEL, YES, NO, RETRY, ABORT, IGNORE = dialogs.CAPTIONS
ERROR, INFO, QUESTION, WARNING = "error", "info", "question", "warning"
OKCANCEL, RETRYCANCEL, YESNO, YESNOCANCEL = "okcancel", "retrycancel", "yesno", "yesnocancel"
ABORTRETRYIGNORE = "abortretryignore"
_BUTTONS = {
    OK: (OK,), OKCANCEL: (OK, CANCEL), RETRYCANCEL: (RETRY, CANCEL), YESNO: (YES, NO),
    YESNOCANCEL: (YES, NO, CANCEL), ABORTRETRYIGNORE: (ABORT, RETRY, IGNORE),
}  # fmt: skip
_ICONS = {ERROR: "#c62828", INFO: "#1565c0", QUESTION: "#1565c0", WARNING: "#ef8f00"}


def _show(
    icon: str, kind: str, /, title: object = None, message: object = None, **options: Any
) -> str:
    names = _BUTTONS[one_of("-type value", options.get("type", kind), " ".join(_BUTTONS))]
    lines = [text_of(each) for each in (message, options.get("detail")) if each is not None]
    if not dialogs.is_painted():
        return dialogs.meant_by(dialogs.prompt(title, lines, has_choice=len(names) > 1), names)
    dialog = dialogs.Dialog(title)
    made = dialogs.add_buttons(dialog.window, {name: partial(dialog.end, name) for name in names})
    _add_icon(dialog.window, options.get("icon", icon))
    words = tkinter.Label(
        dialog.window, text="\n\n".join(lines), wraplength=dialogs.WRAP, justify="left"
    )
    words.pack(side="left", padx=(0, 16), pady=12)
    default = made[names.index(options["default"]) if options.get("default") in names else 0]
    return str(
        dialog.wait(default, lambda reply: dialog.end(dialogs.meant_by(reply, names)), names[-1])
    )


def _add_icon(window: Any, icon: str) -> None:
    """Drawn with lines, so that its sign is not among the picture's texts."""
    canvas = tkinter.Canvas(window, width=32, height=32, highlightthickness=0)
    canvas.pack(side="left", anchor="n", padx=14, pady=14)
    canvas.create_oval(1, 1, 30, 30, fill=_ICONS.get(icon, _ICONS[INFO]), outline="")
    strokes: dict[str, list[tuple[float, ...]]] = {
        ERROR: [(11, 11, 20, 20), (20, 11, 11, 20)],
        WARNING: [(15.5, 8, 15.5, 17), (15.5, 23, 15.5, 23)],
        QUESTION: [(11, 11, 13, 7, 20, 7, 21, 13, 15.5, 15, 15.5, 18), (15.5, 24, 15.5, 24)],
    }
    for points in strokes.get(icon, [(15.5, 14, 15.5, 23), (15.5, 8, 15.5, 8)]):
        canvas.create_line(points, fill="white", width=3, capstyle="round", smooth=True)


def showinfo(title: object = None, message: object = None, **options: Any) -> str:
    return _show(INFO, OK, title, message, **options)


def showwarning(title: object = None, message: object = None, **options: Any) -> str:
    return _show(WARNING, OK, title, message, **options)


def showerror(title: object = None, message: object = None, **options: Any) -> str:
    return _show(ERROR, OK, title, message, **options)


def askquestion(title: object = None, message: object = None, **options: Any) -> str:
    return _show(QUESTION, YESNO, title, message, **options)


def askokcancel(title: object = None, message: object = None, **options: Any) -> bool:
    return _show(QUESTION, OKCANCEL, title, message, **options) == OK


def askyesno(title: object = None, message: object = None, **options: Any) -> bool:
    return askquestion(title, message, **options) == YES


def askyesnocancel(title: object = None, message: object = None, **options: Any) -> bool | None:
    answer = _show(QUESTION, YESNOCANCEL, title, message, **options)
    return None if answer == CANCEL else answer == YES


def askretrycancel(title: object = None, message: object = None, **options: Any) -> bool:
    return _show(WARNING, RETRYCANCEL, title, message, **options) == RETRY


class Message:
    def __init__(self, master: object = None, **options: Any) -> None:
        self.options = options

    def show(self, **options: Any) -> str:
        given = {**self.options, **options}
        return _show(given.pop("icon", INFO), OK, **given)
