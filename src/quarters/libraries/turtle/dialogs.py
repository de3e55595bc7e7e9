"""The two functions of tkinter.simpledialog behind textinput and numinput."""

import math

from quarters.core.messages import Message
from quarters.libraries.current import session


def askstring(title: object, prompt: object, **options: object) -> str | None:
    return session.prompt(str(title), str(prompt))


def askfloat(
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
    while (reply := session.prompt(str(title), text)) is not None:
        try:
            number = float(reply if reply or initialvalue is None else initialvalue)
        except ValueError:
            complaint = Message("That is not a number.")
        else:
            if low <= number <= high:
                return number
            complaint = Message("The number must be from {low} to {high}.", low=low, high=high)
        text = f"{complaint.text(session.settings.language)} {question}"
    return None
