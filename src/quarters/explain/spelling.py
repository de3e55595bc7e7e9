"""Which name a misspelt one was meant to be."""

import difflib
from collections.abc import Iterable

from quarters.core.program_files.finding import fold

LONGEST = 100


def nearest(word: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    """Letter case, underscores and spaces count for nothing, and swapped letters for little."""
    by_letters = {_letters(name): name for name in sorted(known) if name != word}
    wanted = _letters(word[:LONGEST])
    if wanted in by_letters:
        return by_letters[wanted]
    swaps = (
        wanted[:at] + wanted[at : at + 2][::-1] + wanted[at + 2 :] for at in range(len(wanted))
    )
    close = [each for each in swaps if each in by_letters and len(each) > 2]
    close = close or difflib.get_close_matches(wanted, by_letters, 1, likeness)
    return by_letters[close[0]] if close else None


def _letters(name: str) -> str:
    return fold(name).replace("_", "").replace(" ", "")
