"""The code pages in which editors save text that is not Unicode, and the guess among them."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

# Windows' own, the most usual first. web/src/base/python/code-pages.ts offers the same ones.
CODE_PAGES = (
    "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254",
    "windows-1255", "windows-1256", "windows-1257", "windows-1258", "cp874",
    "gbk", "gb18030", "cp932", "cp949", "cp950",
)  # fmt: skip
# In Chinese, Japanese and Korean, a character may end in a byte that looks like ASCII.
_WORD_BEYOND_ASCII = re.compile(rb"(?<![A-Za-z])[A-Za-z]*(?:[\x80-\xff][0-9@-~]?[A-Za-z]*)+")


@lru_cache(maxsize=16)
def guess(data: bytes) -> str | None:
    """The likeliest code page that reads all of the data. None if it is no text in any."""
    if b"\0" in data:
        return None
    # The code around these words would make any file look English.
    words = b" ".join(_WORD_BEYOND_ASCII.findall(data))
    readings = {}
    for code_page in CODE_PAGES:
        with suppress(UnicodeError):
            readings[code_page] = words.decode(code_page)
    if not readings:
        return None
    import chardet  # the page fetches it on import

    found = chardet.detect(words, include_encodings=readings, compat_names=False)["encoding"]
    # chardet knows Windows' Big5 under the name of a relative.
    text = found and words.decode(found.replace("big5hkscs", "cp950"), "replace")
    # Several may read alike. The most usual one is the likeliest to hold what a program appends.
    return next((each for each in readings if readings[each] == text), next(iter(readings)))


class Guesses:
    """The encodings that were guessed for one run's files.

    A run guesses once for each file, and its replay takes these guesses over.
    """

    def __init__(self, folder: Path, earlier: Mapping[str, str | None]) -> None:
        self._folder = folder
        self.by_name = dict(earlier)

    def of(self, path: str, data: bytes) -> str | None:
        """The path is absolute, or starts at the project's top."""
        whole = Path(os.path.normpath(self._folder / path))
        if not whole.is_relative_to(self._folder):  # a recording must not name other folders
            return guess(data)
        name = whole.relative_to(self._folder).as_posix()
        with suppress(KeyError, UnicodeError):  # the program may have written it anew
            if known := self.by_name[name]:
                data.decode(known)
            return known
        self.by_name[name] = guess(data)
        return self.by_name[name]
