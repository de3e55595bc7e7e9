"""The best and the mean fitness of each generation, as SVG."""

import math
from collections.abc import Sequence
from html import escape

from quarters.core.messages import Message
from quarters.evolve.progress import Generation

WIDTH, HEIGHT = 720, 400
LEFT, RIGHT, TOP, BOTTOM = 80, 690, 56, 344
NIGHT, GRID, GREY, GOLD, ICE = "#080a22", "#2a2d4a", "#c4c4d8", "#ffe15a", "#5abeff"
_START = (
    f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
    'font-family="sans-serif" font-size="15">\n'
)


def is_plot(start: bytes) -> bool:
    return start.startswith(_START.encode())


def plot(title: str, history: Sequence[Generation], language: str) -> str:
    rows = _marks(min(each.mean for each in history), max(each.best for each in history))
    last = max(len(history), 2)

    def across(generation: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * (generation - 1) / (last - 1), 1)

    def down(fitness: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (fitness - rows[0]) / (rows[-1] - rows[0]), 1)

    parts = [
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{NIGHT}"/>',
        _text(LEFT, 32, title, "start"),
        _text((LEFT + RIGHT) / 2, HEIGHT - 12, Message("Generation").text(language)),
    ]
    for row in rows:
        parts.append(f'<path d="M{LEFT} {down(row)}H{RIGHT}" stroke="{GRID}"/>')
        parts.append(_text(LEFT - 10, down(row) + 5, f"{row:g}", "end"))
    columns = {1, *(mark for mark in _marks(0, last) if mark.is_integer() and 1 < mark <= last)}
    parts += [_text(across(column), BOTTOM + 22, f"{column:g}") for column in sorted(columns)]
    for field, colour, name, x in (
        ("best", GOLD, Message("Best fitness"), RIGHT - 200),
        ("mean", ICE, Message("Mean fitness"), RIGHT),
    ):
        places = [(across(at), down(getattr(each, field))) for at, each in enumerate(history, 1)]
        points = " ".join(f"{x},{y}" for x, y in [places[0], *places])  # one point draws no dot
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="3" '
            'stroke-linejoin="round" stroke-linecap="round"/>'
        )
        parts.append(_text(x, 32, name.text(language), "end", colour))
    return _START + "\n".join(parts) + "\n</svg>\n"


def _marks(low: float, high: float) -> list[float]:
    """A few round numbers, from at most the low one to at least the high one."""
    if high - low <= 1e-9 * max(abs(low), abs(high), 1):
        low, high = low - max(abs(low), 1), high + max(abs(high), 1)
    rough = (high - low) / 6
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * each for each in (1, 2, 5, 10, 20) if power * each >= rough)
    return [step * each for each in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _text(x: float, y: float, text: str, anchor: str = "middle", colour: str = GREY) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{escape(text)}</text>'
