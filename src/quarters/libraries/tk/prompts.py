"""Questions that the host asks: turtle's, and tkinter's where the program shows no window."""

import math
from typing import Any

from quarters.core.messages import Message
from quarters.libraries.current import session
from quarters.libraries.tk.application import application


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
    kind: type[float], title: object, prompt: object, initialvalue: object = None, **options: Any
) -> float | None:
    """Asks until the reply is a number within the limits. An empty reply means the default."""
    question = str(prompt) if initialvalue is None else f"{prompt} [{initialvalue}]"
    text = question
    while (reply := askstring(title, text)) is not None:
        number = number_in(reply if reply or initialvalue is None else initialvalue, kind, options)
        if not isinstance(number, Message):
            return number
        text = f"{number.text(session.settings.language)} {question}"
    return None


def number_in(reply: Any, kind: type[float], options: dict[str, Any]) -> float | Message:
    """Or what is wrong with it."""
    low, high = options.get("minvalue"), options.get("maxvalue")
    low, high = -math.inf if low is None else low, math.inf if high is None else high
    try:
        number = kind(reply)
    except ValueError:
        return (
            Message("That is not a number.")
            if kind is float
            else Message("That is not a whole number.")
        )
    if low <= number <= high:
        return number
    return Message("The number must be from {low} to {high}.", low=low, high=high)
