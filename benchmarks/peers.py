"""Measures Quarters beside its peers, in turns. Each module in rows/ has a list ROWS."""

import argparse
import importlib
import re
import statistics
import sys
from contextlib import ExitStack
from pathlib import Path

from bench import heading, row
from comparison import Bench, Row

HERE = Path(__file__).parent
MANUAL = HERE.parent / "docs" / "performance.md"
COLUMNS = ("Work", "Beside", "Quarters", "Peer", "Ratio", "Bound")


def measure(each: Row, turns: int, by_cpu: bool) -> tuple[tuple[str, ...], bool]:
    """The row's cells, and whether it holds. The ratio is the median of each turn's own."""
    with ExitStack() as stack:
        bench = Bench(stack, by_cpu)
        pairs = [(each.ours(bench), each.peer(bench)) for _ in range(turns)]
    ratio = statistics.median(ours / peer for ours, peer in pairs)
    figures = (
        f"{_rounded(statistics.median(side))} {each.unit}" for side in zip(*pairs, strict=True)
    )
    holds = each.at_least <= ratio <= each.at_most
    bound = f"at least {each.at_least:.3g}" if each.at_least else f"at most {each.at_most:.3g}"
    return (
        each.work,
        each.beside,
        *figures,
        _rounded(ratio),
        bound + ", missed" * (not holds),
    ), holds


def _rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def write_down(cells: tuple[str, ...]) -> None:
    """In place of the manual's row for the same work and peer, or else at the end of its table."""
    lines = MANUAL.read_text(encoding="utf-8").split("\n")
    first = lines.index(f"| {' | '.join(COLUMNS)} |")
    end = lines.index("", first)
    start = f"| {cells[0]} | {cells[1]} |"
    same = (at for at in range(first, end) if lines[at].startswith(start))
    at = next(same, end)
    lines[at : min(at + 1, end)] = [f"| {' | '.join(cells)} |"]
    MANUAL.write_text("\n".join(lines), encoding="utf-8")


def main() -> int:
    modules = sorted(path.stem for path in (HERE / "rows").glob("[!_]*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", metavar="ROWS", help=f"of: {', '.join(modules)}")
    parser.add_argument("--only", default="", metavar="REGEX", help="the rows whose work matches")
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--cpu", action="store_true", help="by processor time, on a busy machine")
    parser.add_argument("--write", action="store_true", help="update docs/performance.md")
    options = parser.parse_args()
    if unknown := set(options.modules) - set(modules):
        parser.error(f"no rows {', '.join(unknown)}. There are: {', '.join(modules)}")
    heading(*COLUMNS)
    status = 0
    for module in options.modules or modules:
        for each in importlib.import_module(f"rows.{module}").ROWS:
            if re.search(options.only, each.work):
                cells, holds = measure(each, options.turns, options.cpu)
                row(*cells)
                status |= not holds
                if options.write:
                    write_down(cells)
    return status


sys.exit(main())
