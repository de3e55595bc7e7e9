"""`tkinter.filedialog`. It offers the program's own files, which are all that a replay has."""

import os
from fnmatch import fnmatch
from itertools import islice
from typing import IO, Any

from quarters.core.messages import Message
from quarters.libraries import tkinter
from quarters.libraries.current import program_modules
from quarters.libraries.missing import missing_from
from quarters.libraries.tk import prompts
from quarters.libraries.tk.values import words_of
from quarters.libraries.tkinter import dialogs, simpledialog  # noqa: F401  (as Python's does)

__all__ = [
    "askdirectory", "askopenfile", "askopenfilename", "askopenfilenames", "asksaveasfile",
    "asksaveasfilename",
]  # fmt: skip
__getattr__ = missing_from("tkinter.filedialog")
MOST_FOLDERS = 200


def _offered(options: dict[str, Any], is_folder: bool) -> list[str]:
    kinds = [each for kind in options.get("filetypes", ()) for each in words_of(kind[1])]
    patterns = [f"*{each.lstrip('*')}".replace("*.*", "*").lower() for each in kinds] or ["*"]
    found = []
    for folder, inner, files in islice(os.walk("."), MOST_FOLDERS):
        inner[:] = sorted(each for each in inner if not each.startswith((".", "__")))
        names = [
            name for name in sorted(files) if any(fnmatch(name.lower(), each) for each in patterns)
        ]
        paths = [folder] if is_folder else [os.path.join(folder, n) for n in names if n[0] != "."]
        found += [os.path.normpath(path).replace(os.sep, "/") for path in paths]
    return found


def _ask(purpose: str, options: dict[str, Any]) -> str:
    """The name is relative, so that it is the same in a replay."""
    usual = {"open": Message("Open"), "save": Message("Save"), "folder": Message("Folder")}[purpose]
    title, names = (
        options.get("title") or dialogs.as_painted(usual),
        _offered(options, purpose == "folder"),
    )

    if purpose == "save" and ".py" not in str(options.get("filetypes")):
        names = [name for name in names if not name.endswith(".py")]  # or a note may replace one

    def completed(name: str) -> str:
        ending = "." + options.get("defaultextension", "").lstrip("*.")
        return name + ending.rstrip(".") if name and purpose == "save" and "." not in name else name

    if not dialogs.is_painted():
        return completed((prompts.askstring(title, ", ".join(names[:20])) or "").strip())
    dialog = dialogs.Dialog(title)

    def accept(text: str) -> Message | None:
        name = completed(text.strip())
        is_there = (os.path.isdir if purpose == "folder" else os.path.isfile)(name)
        if not name:
            return None
        if purpose != "save" and not is_there:
            return Message('There is no file named "{name}".', name=name)
        question = Message("{name} is there already. Replace it?", name=name)
        if purpose != "save" or not is_there or _confirm(title, question):
            dialog.end(name)
        return None

    _add_list(dialog.window, names, accept)
    return dialog.ask_for_text(str(options.get("initialfile", "")), accept) or ""


def _confirm(title: str, question: Message) -> bool:
    dialog = dialogs.Dialog(title)
    actions = {"yes": lambda: dialog.end(True), "no": lambda: dialog.end(False)}
    made = dialogs.add_buttons(dialog.window, actions)
    words = dialogs.as_painted(question)
    tkinter.Label(dialog.window, text=words, width=40, height=4, wraplength=270).pack()
    return bool(
        dialog.wait(
            made[1],
            lambda reply: dialog.end(dialogs.meant_by(reply, ("yes", "no")) == "yes"),
            False,
        )
    )


def _add_list(window: Any, names: list[str], accept: Any) -> None:
    frame = tkinter.Frame(window)
    frame.pack(fill="x", padx=12, pady=12)
    bar = tkinter.Scrollbar(frame)
    choices = tkinter.Listbox(frame, height=8, yscrollcommand=bar.set)
    bar.configure(command=choices.yview)
    bar.pack(side="right", fill="y")
    choices.pack(fill="x")
    choices.insert(0, *names)

    def take(event: object) -> None:
        window.children["entry"].delete(0, "end")
        window.children["entry"].insert(0, choices.get("active"))

    choices.bind("<<ListboxSelect>>", take)
    for sequence in ("<Double-1>", "<Return>"):
        choices.bind(sequence, lambda event: accept(choices.get("active")))


def askopenfilename(**options: Any) -> Any:
    name = _ask("open", options)
    return (name,) if name and options.get("multiple") else name


def askopenfilenames(**options: Any) -> Any:
    return askopenfilename(**options, multiple=True)


def asksaveasfilename(**options: Any) -> str:
    return _ask("save", options)


def askdirectory(**options: Any) -> str:
    return _ask("folder", options)


def askopenfile(mode: str = "r", **options: Any) -> IO[Any] | None:
    return _opened(_ask("open", options), mode)


def asksaveasfile(mode: str = "w", **options: Any) -> IO[Any] | None:
    return _opened(_ask("save", options), mode)


def _opened(name: str, mode: str) -> IO[Any] | None:
    """With the program's own `open`, which knows its encodings."""
    return program_modules["builtins"].open(name, mode) if name else None


class Open:
    _asks = staticmethod(askopenfilename)

    def __init__(self, master: object = None, **options: Any) -> None:
        self.options = options

    def show(self, **options: Any) -> Any:
        return self._asks(**{**self.options, **options})


class SaveAs(Open):
    _asks = staticmethod(asksaveasfilename)


class Directory(Open):
    _asks = staticmethod(askdirectory)
