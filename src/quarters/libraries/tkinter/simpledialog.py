"""`tkinter.simpledialog`, which is also behind turtle's textinput and numinput."""

import math
from typing import Any

from quarters.core.messages import Message
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.tkinter.application import application

__all__ = ["askfloat", "askinteger", "askstring"]
__getattr__ = missing_from("tkinter.simpledialog")


def askstring(
    title: object, prompt: object, initialvalue: object = None, **options: object
) -> str | None:
    application.update_picture()
    if initialvalue is None:
        return session.prompt(str(title), str(prompt))
    reply = session.prompt(str(title), f"{prompt} [{initialvalue}]")
    return str(initialvalue) if reply == "" else reply


def askinteger(title: object, prompt: object, **options: Any) -> float | None:
    return _ask_number(int, title, prompt, **options)


def askfloat(title: object, prompt: object, **options: Any) -> float | None:
    return _ask_number(float, title, prompt, **options)


def _ask_number(
    kind: type[float],
    title: object,
    prompt: object,
    initialvalue: float | None = None,
    minvalue: float | None = None,
    maxvalue: float | None = None,
    **options: object,
) -> float | None:
    """Asks until the reply is a number within the limits. An empty reply means the default."""
    low = -math.inf if minvalue is None else minvalue
    high = math.inf if maxvalue is None else maxvalue
    question = str(prompt) if initialvalue is None else f"{prompt} [{initialvalue}]"
    text = question
    while (reply := askstring(title, text)) is not None:
        try:
            number = kind(reply if reply or initialvalue is None else initialvalue)
        except ValueError:
            complaint = (
                Message("That is not a number.")
                if kind is float
                else Message("That is not a whole number.")
            )
        else:
            if low <= number <= high:
                return number
            complaint = Message("The number must be from {low} to {high}.", low=low, high=high)
        text = f"{complaint.text(session.settings.language)} {question}"
    return None
