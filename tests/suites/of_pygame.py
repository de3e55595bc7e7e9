from importlib.util import find_spec
from pathlib import Path

from suites.suite import Suite, programs_in

PYGAME = Path(find_spec("pygame").origin).parent


def _games():
    examples = programs_in(PYGAME / "examples")
    return {name: examples[name] for name in ("aliens", "chimp")}


SUITES = [
    Suite(
        "pygame-ce",
        "pygame",
        "pygame-ce's `aliens` and `chimp`",
        _games,
        sample=("aliens", "chimp"),
        page_sample=("aliens",),
    )
]
