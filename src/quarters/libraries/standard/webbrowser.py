"""`webbrowser`, which leaves it to the player to follow a link."""

from quarters.core.messages import Message
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from

__all__ = ["open", "open_new", "open_new_tab"]
__getattr__ = missing_from("webbrowser")


def open(url: str, new: int = 0, autoraise: bool = True) -> bool:
    session.say(Message("The program would like you to open {address}", address=url))
    return True


open_new = open_new_tab = open
