"""Colours, which are tuples in arcade 2 and of the class Color in 3."""

from collections.abc import Sequence
from typing import Any

from quarters.core.built import table
from quarters.core.commands import WHITE, channels, rgba
from quarters.libraries.arcade.dialect import IS_2
from quarters.libraries.borrowed import borrowed

RGB = Sequence[int]


def colour_of(color: RGB) -> int:
    try:
        return rgba(*color)
    except TypeError:
        raise ValueError(
            f"A color is 3 or 4 numbers, such as arcade.color.RED, not {color!r}."
        ) from None


def as_color(colour: int) -> Any:
    """As the program's dialect would give it, with its alpha."""
    parts = channels(colour)
    return parts if IS_2 else tuple.__new__(borrowed("arcade.types").Color, parts)


def multiplied(one: int, other: int) -> int:
    if WHITE in (one, other):
        return one & other
    return rgba(*(a * b / 255 for a, b in zip(channels(one), channels(other), strict=True)))


def name_colours(namespace: dict[str, Any], table_name: str) -> None:
    """Fill a module with named colours, each made when it is first used."""
    known = table(table_name)

    def find(name: str) -> Any:
        if name == "Color":
            return borrowed("arcade.types").Color
        if name not in known:
            raise AttributeError(f"{table_name} has no color named {name}.")
        color = as_color(known[name])
        namespace[name] = color[:3] if IS_2 and color[3] == 255 else color
        return namespace[name]

    namespace.update(__all__=list(known), __getattr__=find, __dir__=lambda: list(known))
