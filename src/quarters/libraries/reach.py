"""How a library says that something is out of Quarters' reach."""

from quarters.core.messages import Message
from quarters.libraries.current import session


def refusal(message: Message, kind: type[Exception] = NotImplementedError) -> Exception:
    return kind(message.text(session.settings.language))


def no_effect(name: str) -> None:
    """For a wish that the game can do without, such as an icon for its window."""
    session.say(Message("{name} has no effect in Quarters. The program goes on.", name=name))
