"""CodeSkulptor's simpleplot."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from quarters.core.commands import BLACK, CLOSED, ROUND, WHITE
from quarters.core.fonts import Font, text_width
from quarters.core.picture import Surface
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.simplegui import checks
from quarters.libraries.simplegui.desk import Plot, desk

__all__ = ["plot_bars", "plot_lines", "plot_scatter"]
__getattr__ = missing_from("simpleplot")

Series = list[tuple[float, float]]
# Told apart by people who are colour-blind, too.
_COLOURS = (0x0072B2FF, 0xE69F00FF, 0x009E73FF, 0xCC79A7FF, 0xD55E00FF, 0x56B4E9FF, BLACK)
_GRID = 0xDDDDDDFF
_FONT, _TITLE = Font("sans", 12), Font("sans-bold", 14)
_LEFT, _TOP, _RIGHT, _BOTTOM = 64, 30, 18, 44


def _series(dataset: Any) -> Series:
    pairs = sorted(dataset.items()) if isinstance(dataset, dict) else dataset
    if not isinstance(pairs, Sequence) or not pairs:
        raise TypeError(f"each data set must be a list of pairs or a dict, not {dataset!r}")
    return [
        point for pair in pairs if math.isfinite(sum(point := checks.point(pair, "each point")))
    ]


def _ticks(numbers: list[float]) -> list[float]:
    """Round numbers that span them all."""
    low, high = min(numbers, default=0), max(numbers, default=0)
    if low == high:
        low, high = low - max(1, abs(low)), high + max(1, abs(high))
    unit = 10.0 ** math.floor(math.log10((high - low) / 6))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * 6.001 >= high - low)
    return [step * at for at in range(math.floor(low / step), math.ceil(high / step) + 1)]


@dataclass
class _Chart:
    captions: tuple[str, str, str]
    width: int
    height: int
    datasets: list[Series]
    legends: Sequence[object]
    marks: str  # any of "lines", "points" and "bars"

    def draw(self, surface: Surface, left: float, top: float) -> None:
        bar = 1 / (len(self.datasets) + 1) if "bars" in self.marks else 0
        points = [point for series in self.datasets for point in series]
        xs = _ticks([x + side * bool(bar) for x, _ in points for side in (-0.5, 0.5)])
        ys = _ticks([y for _, y in points] + [0] * bool(bar))
        x0, x1 = left + _LEFT, left + self.width - _RIGHT
        y0, y1 = top + self.height - _BOTTOM, top + _TOP

        def place(x: float, y: float) -> tuple[float, float]:
            across, up = (x - xs[0]) / (xs[-1] - xs[0]), (y - ys[0]) / (ys[-1] - ys[0])
            return x0 + (x1 - x0) * across, y0 + (y1 - y0) * up

        title, x_label, y_label = self.captions
        surface.text(title, (x0 + x1) / 2, top + 20, _TITLE, BLACK, 0.5)
        surface.text(x_label, (x0 + x1) / 2, y0 + 36, _FONT, BLACK, 0.5)
        surface.text(y_label, left + 15, (y0 + y1) / 2, _FONT, BLACK, 0.5, -90)
        for x in xs:
            surface.rect(place(x, 0)[0], y1, 1, y0 - y1, _GRID)
            surface.text(f"{x:g}", place(x, 0)[0], y0 + 16, _FONT, BLACK, 0.5)
        for y in ys:
            surface.rect(x0, place(0, y)[1], x1 - x0, 1, _GRID)
            surface.text(f"{y:g}", x0 - 5, place(0, y)[1] + 4, _FONT, BLACK, 1)
        for at, series in enumerate(self.datasets):
            colour, shift = _COLOURS[at % len(_COLOURS)], (at - len(self.datasets) / 2) * bar
            if "lines" in self.marks:
                surface.path([n for point in series for n in place(*point)], 0, colour, 2, ROUND)
            for x, y in series:
                if "points" in self.marks:
                    surface.ellipse(*place(x, y), 3, 3, colour)
                elif bar:
                    (a, b), (c, d) = place(x + shift, y), place(x + shift + bar, 0)
                    surface.rect(a, b, max(1, c - a), d - b, colour)
        self._draw_legend(surface, x1 - 6, y1 + 6)

    def _draw_legend(self, surface: Surface, right: float, top: float) -> None:
        if names := list(map(str, self.legends)):
            left = right - 30 - max(text_width(name, _FONT) for name in names)
            bottom = top + 16 * len(names) + 6
            surface.path(
                [left, top, right, top, right, bottom, left, bottom], WHITE, _GRID, 1, CLOSED
            )
            for at, name in enumerate(names):
                surface.rect(left + 6, top + 6 + 16 * at, 12, 10, _COLOURS[at % len(_COLOURS)])
                surface.text(name, left + 24, top + 15 + 16 * at, _FONT, BLACK)


def _plot(
    marks: str, title: str, width: int, height: int, x: str, y: str, data: Any, legends: Any
) -> None:
    captions = (
        checks.text(title, "the title"),
        checks.text(x, "the label"),
        checks.text(y, "the label"),
    )
    width, height = checks.whole(width, "the width"), checks.whole(height, "the height")
    if not isinstance(data, Sequence) or not data:
        raise TypeError(f"the data sets must be a list that is not empty, not {data!r}")
    chart = _Chart(captions, width, height, list(map(_series, data)), legends or (), marks)
    desk.plots.append(Plot(width, height, chart.draw))
    desk.arrange()
    session.picture.show()


def plot_lines(
    framename: str,
    width: int,
    height: int,
    xlabel: str,
    ylabel: str,
    datasets: Any,
    points: bool = False,
    legends: Any = None,
) -> None:
    if not isinstance(points, bool):
        raise TypeError(f"points must be True or False, not {points!r}")
    _plot("lines" + " points" * points, framename, width, height, xlabel, ylabel, datasets, legends)


def plot_bars(
    framename: str,
    width: int,
    height: int,
    xlabel: str,
    ylabel: str,
    datasets: Any,
    legends: Any = None,
) -> None:
    _plot("bars", framename, width, height, xlabel, ylabel, datasets, legends)


def plot_scatter(
    framename: str,
    width: int,
    height: int,
    xlabel: str,
    ylabel: str,
    datasets: Any,
    legends: Any = None,
) -> None:
    _plot("points", framename, width, height, xlabel, ylabel, datasets, legends)


def _block() -> None:
    """SimpleGUICS2Pygame's way to keep plots open, as they are here anyway."""
