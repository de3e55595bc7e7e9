"""pyglet.font. Every font is replaced by the nearest of the bundled ones."""

from quarters.core.messages import Message
from quarters.libraries.assets import Name, read_asset
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from

__getattr__ = missing_from("pyglet.font")


def tell_of_stand_ins() -> None:
    session.say(Message("Quarters shows the nearest of its own fonts instead of a font file."))


def add_file(font: Name) -> None:
    read_asset(font)
    tell_of_stand_ins()


def add_directory(directory: Name) -> None:
    tell_of_stand_ins()


def have_font(name: str) -> bool:
    return name.lower().startswith(("liberation", "arial", "times", "courier"))
