"""Reads the arguments that the dialects write in several ways: places and modes."""

from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

Box = tuple[float, float, float, float]  # x, y, width, height
# Processing's numbers, and the names that a web page's canvas has for these.
_OTHER_SPELLINGS: dict[object, str] = {
    37: "LEFT", 39: "RIGHT", 3: "CENTER", "ALPHABETIC": "BASELINE", "BOLD ITALIC": "BOLDITALIC",
    "BUTT": "SQUARE",
}  # fmt: skip
BOX_MODES = ("CORNER", "CORNERS", "CENTER", "RADIUS")
_PLAIN = frozenset({int, float})


def mode_of(value: object, call: str, choices: Sequence[str]) -> str:
    word = value.upper() if isinstance(value, str) else value
    word = _OTHER_SPELLINGS.get(word, word) if isinstance(word, str | int) else None
    if word not in choices:
        raise ValueError(f"{call}() takes one of {', '.join(choices)}, not {value!r}.")
    return str(word)


def numbers_in(values: Sequence[Any], call: str) -> Sequence[float]:
    """A point, which is a pair or a Vector, counts as its x and y."""
    if _PLAIN.issuperset(map(type, values)):
        return values
    numbers: list[float] = []
    for value in values:
        is_point = isinstance(value, Iterable) and not isinstance(value, str)
        for each in list(value)[:2] if is_point else [value]:
            numbers.append(number_in(each, call))
    return numbers


def number_in(value: Any, call: str) -> float:
    if type(value) in _PLAIN:
        return value  # type: ignore[no-any-return]
    if not hasattr(value, "__float__"):
        raise TypeError(f"{call}() needs numbers, not {value!r}.")
    return float(value)


def places_in(values: Sequence[Any], call: str, count: int) -> list[float]:
    """x, y, x, y, ... of so many points, each of which may have a z."""
    numbers = list(numbers_in(values, call))
    if len(numbers) == 3 * count:
        del numbers[2::3]
    if len(numbers) != 2 * count:
        wrong_count(call, ", ".join(f"x{at}, y{at}" for at in range(1, count + 1)))
    return numbers


def wrong_count(call: str, form: str) -> NoReturn:
    raise ValueError(f"Unexpected number of arguments passed to {call}(). It takes: {form}")


def box_of(mode: str, x: float, y: float, across: float, down: float) -> Box:
    if mode == "CORNER":
        return x, y, across, down
    if mode == "CENTER":
        return x - across / 2, y - down / 2, across, down
    if mode == "RADIUS":
        return x - across, y - down, 2 * across, 2 * down
    return x, y, across - x, down - y


def refuse_3d(what: str) -> NoReturn:
    raise NotImplementedError(f"{what} needs three dimensions, and p5 in Quarters has two.")
