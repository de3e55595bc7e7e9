"""`tkinter.scrolledtext`."""

from typing import Any

from quarters.libraries import tkinter

__all__ = ["ScrolledText"]
_OF_THE_FRAME = {
    "pack": ("configure", "forget", "info"),
    "grid": ("configure", "forget", "info", "remove"),
    "place": ("configure", "forget", "info"),
}


class ScrolledText(tkinter.Text):  # type: ignore[misc]
    """A text in a frame with a scrollbar. Placing it places the frame."""

    def __init__(self, master: Any = None, **options: Any) -> None:
        self.frame = tkinter.Frame(master)
        self.vbar = tkinter.Scrollbar(self.frame, command=self.yview)
        self.vbar.pack(side="right", fill="y")
        super().__init__(self.frame, **{**options, "yscrollcommand": self.vbar.set})
        self.pack(side="left", fill="both", expand=True)
        for manager, methods in _OF_THE_FRAME.items():
            for name in (manager, *(f"{manager}_{method}" for method in methods)):
                setattr(self, name, getattr(self.frame, name))
