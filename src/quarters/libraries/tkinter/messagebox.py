"""`tkinter.messagebox`. Each box is a prompt: Enter is its first button, and Cancel its last."""

from quarters.core.messages import Message
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.tkinter.simpledialog import askstring

__all__ = [
    "askokcancel", "askquestion", "askretrycancel", "askyesno", "askyesnocancel", "showerror",
    "showinfo", "showwarning",
]  # fmt: skip
__getattr__ = missing_from("tkinter.messagebox")
OK, CANCEL, YES, NO, RETRY = "ok", "cancel", "yes", "no", "retry"
ERROR, INFO, QUESTION, WARNING = "error", "info", "question", "warning"
_NO = ("n", "k", "否", "不", "false", "cancel")  # how it starts in our four languages


def _ask(title: object, message: object, detail: object, how: Message) -> str | None:
    lines = (message, detail, how.text(session.settings.language))
    return askstring(title or "", "\n".join(str(line) for line in lines if line is not None))


def showinfo(title: object = None, message: object = None, **options: object) -> str:
    _ask(title, message, options.get("detail"), Message("Press Enter to go on."))
    return OK


def askyesnocancel(title: object = None, message: object = None, **options: object) -> bool | None:
    reply = _ask(title, message, options.get("detail"), Message("Type yes or no."))
    return None if reply is None else not reply.strip().lower().startswith(_NO)


def askyesno(title: object = None, message: object = None, **options: object) -> bool:
    return bool(askyesnocancel(title, message, **options))


def askquestion(title: object = None, message: object = None, **options: object) -> str:
    return YES if askyesno(title, message, **options) else NO


showwarning = showerror = showinfo
askokcancel = askretrycancel = askyesno
