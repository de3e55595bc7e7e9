"""Breaks one line of a text into the rows that show it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from quarters.core.fonts import text_width
from quarters.libraries.tk.lettering import Face
from quarters.libraries.tk.options import Options

TAB = 8  # digits


class Run(NamedTuple):
    """A stretch with one look. Its ends count from the line's start."""

    start: int
    end: int
    face: Face
    look: Options


class Row(NamedTuple):
    start: int
    edges: list[float]  # where each of its characters begins, and where the last ends
    runs: list[Run]
    baseline: int
    height: int


Sizer = Callable[[str], tuple[int, int] | None]  # of what a character stands for, if anything


def rows_of(line: str, runs: Sequence[Run], width: int, size_of: Sizer) -> Iterator[Row]:
    """The first run's look holds for the whole line's margins, spacing and wrapping."""
    look = runs[0].look
    room = width - look.get("rmargin", 0)
    by_character = [run for run in runs for _ in range(run.end - run.start)]
    start = 0
    while True:
        edges: list[float] = [look.get("lmargin2" if start else "lmargin1", 0)]
        for at in range(start, len(line)):
            edge = _after(line[at], by_character[at], edges[-1], size_of)
            is_hanging = line[at] == " " and look["wrap"] == "word"
            if edge > room + 0.01 and at > start and look["wrap"] != "none" and not is_hanging:
                space = (
                    max(line.rfind(gap, start, at) for gap in " \t")
                    if look["wrap"] == "word"
                    else -1
                )
                del edges[(space + 1 if space >= 0 else at) - start + 1 :]
                break
            edges.append(edge)
        end = start + len(edges) - 1
        own = [
            run._replace(start=max(run.start, start), end=min(run.end, end))
            for run in runs
            if run.start < end and start < run.end
        ] or [runs[0]]
        shift = max(0, room - edges[-1]) * {"center": 0.5, "right": 1}.get(
            look.get("justify", ""), 0
        )
        above = look["spacing2" if start else "spacing1"]
        ascent, descent = max(run.face.ascent for run in own), max(run.face.descent for run in own)
        tallest = max((size[1] for size in map(size_of, line[start:end]) if size), default=0)
        spare = max(0, tallest - ascent - descent)
        height = above + ascent + descent + spare + look["spacing3"] * (end == len(line))
        yield Row(
            start, [edge + int(shift) for edge in edges], own, above + ascent + spare // 2, height
        )
        if (start := end) == len(line):
            return


def _after(sign: str, run: Run, edge: float, size_of: Sizer) -> float:
    if run.look.get("elide"):
        return edge
    if sign == "\t":
        stop = TAB * run.face.digit
        return (edge // stop + 1) * stop
    size = size_of(sign)
    return edge + (size[0] if size else text_width(sign, run.face.font))
