"""Tk's constants: each is its own name in small letters."""

_WORDS = """N S E W NE NW SE SW NS EW NSEW CENTER NONE X Y BOTH LEFT TOP RIGHT BOTTOM RAISED SUNKEN
FLAT RIDGE GROOVE SOLID HORIZONTAL VERTICAL NORMAL DISABLED ACTIVE HIDDEN END INSERT CURRENT ALL
FIRST LAST BUTT PROJECTING ROUND BEVEL MITER PIESLICE CHORD ARC UNITS PAGES"""
_VALUES = {
    **{word: word.lower() for word in _WORDS.split()},
    **dict.fromkeys(("NO", "FALSE", "OFF"), 0),
    **dict.fromkeys(("YES", "TRUE", "ON"), 1),
}
__all__ = list(_VALUES)
globals().update(_VALUES)
