"""A font that a program names, and the bundled one that it gets."""

import re
from functools import lru_cache

from quarters.core.fonts import Font, nearest_font
from quarters.core.messages import Message
from quarters.libraries.current import session

# Plain faces for text, whose stand-ins look much like them.
_PLAIN = re.compile(
    r"^$|arial|helvetica|times|courier|liberation|dejavu|noto|free|serif|^sans|mono|consol|menlo|"
    r"calibri|verdana|tahoma|segoe|georgia|cambria|^tk|system|default|hei|黑"
)


@lru_cache(maxsize=256)
def font_for(family: str, size: float, bold: bool = False, italic: bool = False) -> Font:
    note_replacement(family)
    return nearest_font(family, size, bold, italic)


def note_replacement(family: str) -> None:
    if not _PLAIN.search(family.lower()):
        session.say(Message("A built-in font takes the place of {name}.", name=family))
