"""`tkinter.simpledialog`."""

from typing import Any

from quarters.core import messages
from quarters.libraries import tkinter
from quarters.libraries.missing import missing_from
from quarters.libraries.tk import prompts
from quarters.libraries.tk.values import text_of
from quarters.libraries.tkinter import dialogs, messagebox  # noqa: F401  (as Python's does)

__all__ = ["Dialog", "askfloat", "askinteger", "askstring"]
# Python's has all of tkinter's names too, and some books' programs import them from here.
__all__ += tkinter.__all__
globals().update({name: getattr(tkinter, name) for name in tkinter.__all__})
__getattr__ = missing_from("tkinter.simpledialog")


def _ask(kind: Any, title: object, prompt: object, options: dict[str, Any]) -> Any:
    dialog = dialogs.Dialog(title)
    words = tkinter.Label(dialog.window, text=prompt, justify="left", wraplength=dialogs.WRAP)
    words.pack(anchor="w", padx=12, pady=(12, 6))

    def accept(text: str) -> messages.Message | None:
        value = text if kind is str else prompts.number_in(text, kind, options)
        if isinstance(value, messages.Message):
            return value
        dialog.end(value)
        return None

    start = options.get("initialvalue")
    return dialog.ask_for_text("" if start is None else text_of(start), accept, options.get("show"))


def askstring(title: object, prompt: object, **options: Any) -> Any:
    if dialogs.is_painted():
        return _ask(str, title, prompt, options)
    return prompts.askstring(title, prompt, **options)


def askinteger(title: object, prompt: object, **options: Any) -> Any:
    if dialogs.is_painted():
        return _ask(int, title, prompt, options)
    return prompts.askinteger(title, prompt, **options)


def askfloat(title: object, prompt: object, **options: Any) -> Any:
    if dialogs.is_painted():
        return _ask(float, title, prompt, options)
    return prompts.askfloat(title, prompt, **options)


class Dialog(tkinter.Toplevel):  # type: ignore[misc]
    """The base of a program's own dialogs, which fill in `body`, `validate` and `apply`."""

    def __init__(self, parent: Any, title: object = None) -> None:
        super().__init__(parent)
        self.parent, self.result = parent, None
        self.transient(self.master)
        if title:
            self.title(title)
        body = tkinter.Frame(self)
        self.initial_focus = self.body(body) or self
        body.pack(padx=5, pady=5)
        self.buttonbox()
        self.protocol("WM_DELETE_WINDOW", self.cancel)
        self.grab_set()
        self.initial_focus.focus_set()
        self.wait_window()

    def body(self, master: Any) -> Any:
        """Gives the widget that is to have the focus."""

    def buttonbox(self) -> None:
        dialogs.add_buttons(self, {"ok": self.ok, "cancel": self.cancel})
        self.bind("<Return>", self.ok)
        self.bind("<Escape>", self.cancel)

    def validate(self) -> object:
        return True

    def apply(self) -> None:
        """Runs once the answers are valid."""

    def ok(self, event: object = None) -> None:
        if not self.validate():
            self.initial_focus.focus_set()
            return
        self.withdraw()
        try:
            self.apply()
        finally:
            self.cancel()

    def cancel(self, event: object = None) -> None:
        self.destroy()
