"""CodeSkulptor opens a window for each frame and plot. Here they share the one picture."""

import math
from collections.abc import Callable
from typing import NamedTuple

from quarters.core.commands import WHITE
from quarters.core.picture import Surface
from quarters.libraries.current import session

MOST_PLOTS = 9


class Plot(NamedTuple):
    width: int
    height: int
    draw: Callable[[Surface, float, float], None]  # with its left and top


class Desk:
    def __init__(self) -> None:
        self.canvas_size = (0, 0)
        self.plots: list[Plot] = []
        self.screen: Surface

    def arrange(self) -> Surface:
        """The frame's canvas at the top left, and the latest plots in rows below it."""
        del self.plots[:-MOST_PLOTS]
        width, top = self.canvas_size
        columns = max(1, math.ceil(math.sqrt(len(self.plots))))
        across = max((plot.width for plot in self.plots), default=0)
        down = max((plot.height for plot in self.plots), default=0)
        height = top + down * math.ceil(len(self.plots) / columns)
        self.screen = session.picture.open_screen(max(width, across * columns), height)
        self.screen.rect(0, top, self.screen.width, height - top, WHITE)
        for at, plot in enumerate(self.plots):
            plot.draw(self.screen, at % columns * across, top + at // columns * down)
        return self.screen


desk = Desk()
