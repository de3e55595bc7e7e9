"""`xview` and `yview`, and the news that a scrollbar gets from the widget that it scrolls."""

from functools import partialmethod
from typing import Any

from quarters.libraries.tk.delivery import command
from quarters.libraries.tk.layout import layout
from quarters.libraries.tk.values import number_of
from quarters.libraries.tk.widget import Widget

LINES_A_STEP = 3  # of the wheel


class Scrolling(Widget):
    """Axis 0 is across, and 1 down. Lengths are in whatever unit suits the widget."""

    _told: tuple[object, ...] = ()

    def _extent(self, axis: int) -> tuple[float, float, float]:
        """How much lies before the part that shows, how much shows, and how much there is."""
        raise NotImplementedError

    def _scroll_to(self, axis: int, before: float) -> None:
        raise NotImplementedError

    def _unit(self, axis: int) -> float:
        return 1

    def _page(self, axis: int) -> float:
        return max(self._unit(axis), self._extent(axis)[1] - 2 * self._unit(axis))

    def _scroll_to_index(self, axis: int, index: Any) -> None:
        self._scroll_to(axis, number_of(index) * self._unit(axis))

    def _fractions(self, axis: int) -> tuple[float, float]:
        before, shown, total = self._extent(axis)
        if total <= 0:
            return 0.0, 1.0
        return max(0.0, min(before / total, 1.0)), max(0.0, min((before + shown) / total, 1.0))

    def _view(self, axis: int, *words: Any) -> tuple[float, float] | None:
        if not words:
            return self._fractions(axis)
        if words[0] == "moveto":
            self._move_view(axis, words[1])
        elif words[0] == "scroll":
            self._scroll(axis, *words[1:])
        else:
            self._scroll_to_index(axis, words[-1])
        return None

    def _move_view(self, axis: int, fraction: float) -> None:
        self._scroll_to(axis, number_of(fraction) * self._extent(axis)[2])

    def _scroll(self, axis: int, number: float, what: str = "units") -> None:
        step = (
            self._page(axis)
            if what.startswith("pa")
            else 1
            if what.startswith("pi")
            else self._unit(axis)
        )
        self._scroll_to(axis, self._extent(axis)[0] + int(number_of(number)) * step)

    xview, yview = partialmethod(_view, 0), partialmethod(_view, 1)
    xview_moveto, yview_moveto = partialmethod(_move_view, 0), partialmethod(_move_view, 1)
    xview_scroll, yview_scroll = partialmethod(_scroll, 0), partialmethod(_scroll, 1)

    def _on_wheel(self, steps_down: int) -> None:
        self._scroll(1, LINES_A_STEP * steps_down)

    def _repaint(self) -> None:
        super()._repaint()
        if self.options.get("xscrollcommand") or self.options.get("yscrollcommand"):
            layout.when_idle[self._tell_scrollbars] = None

    def _resized(self) -> None:
        self._repaint()

    def _tell_scrollbars(self) -> None:
        commands = [self.options.get(f"{name}scrollcommand") for name in "xy"]
        news = tuple((each, self._fractions(axis)) for axis, each in enumerate(commands) if each)
        if self.exists and news != self._told:
            self._told = news
            for tell, fractions in news:
                command(tell, *map(str, fractions))
