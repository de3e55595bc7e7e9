"""The port's small helpers for colours and positions."""

from collections.abc import Sequence

from quarters.libraries.simplegui import checks


def assert_position(
    position: Sequence[float], non_negative: bool = False, non_zero: bool = False
) -> None:
    pair = checks.point(position, "the position")
    assert not (non_negative and min(pair) < 0) and not (non_zero and 0 in pair), position


def codeskulptor_is() -> bool:
    return False


codeskulptor_version = codeskulptor_is


def hex_fig(n: int, uppercase: bool = True) -> str:
    return format(n, "X" if uppercase else "x")


def hex2(n: int, uppercase: bool = True) -> str:
    return hex_fig(n, uppercase).zfill(2)


def hsl(hue: float, saturation: float, lightness: float) -> str:
    return f"hsl({hue % 360:g}, {saturation:g}%, {lightness:g}%)"


def hsla(hue: float, saturation: float, lightness: float, alpha: float = 1) -> str:
    return f"hsla({hue % 360:g}, {saturation:g}%, {lightness:g}%, {alpha:g})"


def rgb(red: int, green: int, blue: int) -> str:
    return f"rgb({red}, {green}, {blue})"


def rgba(red: int, green: int, blue: int, alpha: float = 1) -> str:
    return f"rgba({red}, {green}, {blue}, {alpha:g})"
