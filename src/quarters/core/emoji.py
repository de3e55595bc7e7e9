"""Which characters of a text belong together as one emoji."""

import re

# Where the emoji font may be needed. Python and JavaScript read this alike: the first has
# characters beyond U+FFFF, and the second their surrogates.
ANY_EMOJI = (
    r"[\u2049\u20e3\u2139\u2196-\u21aa\u231a-\u23fa\u24c2\u25b6\u25c0\u25fb-\u27bf\u2934-\u2b55"
    r"\u3030\u303d\u3297\u3299\ufe0f\ud83c-\ud83e]|[^\x00-\uffff]"
)
AS_PICTURE = "\ufe0f"  # after a character that is also a plain sign, such as a heart
_DETAILS = (
    f"[{AS_PICTURE}\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"  # keycap, skin, region
)
_SIGN = f"[\U0001f1e6-\U0001f1ff]{{2}}|.{_DETAILS}(?:\u200d[\u2190-\U0001faff]{_DETAILS})*"


def signs_in(text: str) -> list[str]:
    """The characters, but with a flag, a family or a hand and its colour as one item each."""
    return list(text) if text.isascii() else re.findall(_SIGN, text, re.DOTALL)
