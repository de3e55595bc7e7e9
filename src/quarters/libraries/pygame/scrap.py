"""pygame.scrap. The clipboard is the run's own, so no program reads or changes the user's."""

from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import Part

__getattr__ = missing_from("pygame.scrap")
_TEXT = "text/plain"
_contents: dict[str, bytes] = {}
_part = Part()
init, get_init = _part.init, _part.get_init


def put(type: str, data: bytes, /) -> None:
    _contents[type.partition(";")[0]] = data.encode() if isinstance(data, str) else bytes(data)


def get(type: str, /) -> bytes | None:
    return _contents.get(type.partition(";")[0])


def get_types() -> list[str]:
    return list(_contents)


def contains(type: str, /) -> bool:
    return get(type) is not None


def put_text(text: str, /) -> None:
    if not isinstance(text, str):
        raise TypeError(f"argument 1 must be str, not {text.__class__.__name__}")
    put(_TEXT, text.encode())


def get_text() -> str:
    return (get(_TEXT) or b"").decode(errors="replace")


def has_text() -> bool:
    return bool(get(_TEXT))


def lost() -> bool:
    return False


def set_mode(mode: int, /) -> None:
    """There is one clipboard."""
