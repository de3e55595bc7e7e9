"""What games need most of Pillow, for the page, which lacks the real one."""

from typing import NoReturn


def lacking(name: str) -> str:
    return (
        f"The browser has only a small part of Pillow, without {name}. "
        "Use a picture file instead, or run the program on a computer with: quarters run"
    )


def __submodule__(name: str) -> NoReturn:
    raise ImportError(lacking(name), name=name)
