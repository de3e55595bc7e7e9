"""What the dialogs share: a window over the others, a row of buttons, and the wait for one.

A recording keeps the places of clicks but not the language, so no size here depends on that.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from quarters.core.library_table import DECLARED
from quarters.core.messages import Message
from quarters.libraries import tkinter
from quarters.libraries.current import session
from quarters.libraries.tk import prompts
from quarters.libraries.tk.application import application
from quarters.libraries.tk.desktop import desktop

CAPTIONS = {
    "ok": Message("OK"), "cancel": Message("Cancel"), "yes": Message("Yes"), "no": Message("No"),
    "retry": Message("Retry"), "abort": Message("Abort"), "ignore": Message("Ignore"),
}  # fmt: skip
WRAP = 340  # pixels
_NO = ("n", "k", "否", "不", "false", "cancel")  # how it starts in our four languages


def meant_by(reply: str | None, names: tuple[str, ...]) -> str:
    """Enter alone is the first button, and no reply the last."""
    if reply is None:
        return names[-1]
    word = reply.strip().lower()
    return word if word in names else names[word.startswith(_NO) and len(names) > 1]


def prompt(title: object, lines: list[str], has_choice: bool) -> str | None:
    how = Message("Type yes or no.") if has_choice else Message("Press Enter to go on.")
    return prompts.askstring(title or "", "\n".join([*lines, in_words(how)]))


def is_painted() -> bool:
    """Where the picture is another library's, such as turtle's, the host asks."""
    shown = (each for each in desktop.windows if each.status == "normal" and each._has_content())
    is_ours = any(each.module == "tkinter" for each in shown) or desktop.has_shown("tkinter")
    is_alone = not any(DECLARED[name].name for name in set(session.libraries_used) - {"tkinter"})
    return session.settings.edition > 2 and (is_ours or is_alone)


def in_words(message: Message) -> str:
    return message.text(session.settings.language)


def as_painted(message: Message) -> str:
    """A check reads the picture, and its mark must not depend on the teacher's language."""
    return in_words(message) if session.settings.survives_handlers else str(message)


def add_buttons(window: Any, actions: Mapping[str, Callable[[], object]]) -> list[Any]:
    row = tkinter.Frame(window)
    row.pack(side="bottom", padx=8, pady=8)
    made = [
        tkinter.Button(row, text=as_painted(CAPTIONS[name]), command=action, width=10)
        for name, action in actions.items()
    ]
    for button in made:
        button.bind("<Return>", lambda event: (event.widget.invoke(), "break")[1])
        button.pack(side="left", padx=4)
    return made


@contextmanager
def taking_replies(on_reply: Callable[[str], object]) -> Iterator[None]:
    """Those of `Game.answer`."""
    application.on_reply.append(on_reply)
    session.decorate(wants_reply=True)
    try:
        yield
    finally:
        application.on_reply.pop()
        session.decorate(wants_reply=bool(application.on_reply))


class Dialog:
    def __init__(self, title: object) -> None:
        self._own_root = None if desktop.roots else tkinter.Tk()
        if self._own_root:
            self._own_root.withdraw()
        self.window = tkinter.Toplevel(name=f"dialog{len(application.on_reply)}")
        self.window.title("" if title is None else title)
        self.window.transient(self.window.master)
        self.result: Any = None

    def end(self, result: object) -> None:
        self.result = result
        self.window.destroy()

    def wait(self, focus: Any, on_reply: Callable[[str], object], cancelled: object) -> Any:
        self.result, grab, active = cancelled, desktop.grab, desktop.active
        self.window.bind("<Escape>", lambda event: self.end(cancelled))
        self.window.grab_set()
        focus.focus_set()
        with taking_replies(on_reply):
            self.window.wait_window()
        desktop.grab = grab if grab and grab.exists else None
        desktop.activate(active if active and active.exists else None)
        if self._own_root:
            self._own_root.destroy()
        return self.result

    def ask_for_text(
        self, start: str, accept: Callable[[str], Message | None], show: str | None = None
    ) -> Any:
        """Adds an entry and the buttons. `accept` ends the dialog, or says what is wrong."""
        entry = tkinter.Entry(self.window, name="entry", width=36, show=show)
        entry.insert(0, start)
        entry.selection_range(0, "end")
        entry.pack(fill="x", padx=12)
        complaint = tkinter.Label(
            self.window, width=1, height=2, foreground="#b00020", wraplength=250
        )
        complaint.pack(fill="x", padx=12)

        def submit(text: str) -> None:
            if message := accept(text):
                complaint.configure(text=as_painted(message))

        entry.bind("<Return>", lambda event: submit(entry.get()))
        add_buttons(self.window, {"ok": lambda: submit(entry.get()), "cancel": self.window.destroy})
        return self.wait(entry, submit, None)
