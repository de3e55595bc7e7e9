"""pygame.Color."""

import re
from collections.abc import Iterator
from typing import Any

from quarters.core.built import table
from quarters.core.commands import channels


def colour_of(value: Any) -> int:
    """Anything that pygame takes for a colour, as 0xRRGGBBAA."""
    if isinstance(value, str):
        if digits := re.fullmatch(r"(?:#|0x)([0-9a-fA-F]{6}(?:[0-9a-fA-F]{2})?)", value):
            return int(digits[1].ljust(8, "f"), 16)
        named: int | None = table("colours.x11").get(value.lower().replace(" ", ""))
        if named is None:
            raise ValueError(f"invalid color name: {value!r}")
        return named
    if isinstance(value, int):
        return value << 8 & 0xFFFFFFFF | 255
    try:
        return int.from_bytes(bytes(map(int, _with_alpha(*value))), "big")
    except (TypeError, ValueError):
        raise ValueError(f"invalid color argument: {value!r}") from None


def _with_alpha(red: float, green: float, blue: float, alpha: float = 255) -> tuple[float, ...]:
    return red, green, blue, alpha


def _channel(index: int) -> property:
    return property(lambda self: self[index], lambda self, value: self.__setitem__(index, value))


class Color:
    r, g, b, a = map(_channel, range(4))

    def __init__(self, *values: Any) -> None:
        value = values[0] if len(values) == 1 else values
        self._channels = bytearray(channels(value if isinstance(value, int) else colour_of(value)))

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[int]:
        return iter(self._channels)

    def __getitem__(self, index: Any) -> Any:
        return tuple(self._channels)[index]

    def __setitem__(self, index: int, value: int) -> None:
        self._channels[index] = value

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Color | tuple | list) or len(other) not in (3, 4):
            return NotImplemented
        return tuple(self) == _with_alpha(*other)

    def __repr__(self) -> str:
        return f"Color{tuple(self)}"

    def lerp(self, other: Any, amount: float) -> "Color":
        if not 0 <= amount <= 1:
            raise ValueError("Argument 2 must be in range [0, 1]")
        pairs = zip(self, channels(colour_of(other)), strict=True)
        return Color(*(int(a * (1 - amount) + b * amount + 0.5) for a, b in pairs))
