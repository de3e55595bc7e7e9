"""Zips, as the systems that people use write them."""

import lzma
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from quarters.core.messages import InputError, Message
from quarters.loader.decoding import reads_as

_SAYS_UTF8 = 0x800
_LOCKED = 0x1
_DAMAGE = (
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
)


@contextmanager
def open_zip(path: Path) -> Iterator[zipfile.ZipFile]:
    """Its entries have the names that their author saw. Damage is an InputError, also later on."""
    try:
        with zipfile.ZipFile(path) as archive:
            entries = archive.infolist()
            if any(entry.flag_bits & _LOCKED for entry in entries):
                raise InputError(Message("{name} is locked with a password.", name=path.name))
            _rename(entries)
            yield archive
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(
            Message("{name} cannot be read: {reason}", name=path.name, reason=error)
        ) from error


def _rename(entries: list[zipfile.ZipInfo]) -> None:
    """macOS writes UTF-8 without saying so, and Windows the code page of its language."""
    raw = {
        entry: entry.orig_filename.encode("cp437")
        for entry in entries
        if not entry.flag_bits & _SAYS_UTF8
    }
    names = b"/".join(raw.values())
    # Everyday Chinese characters are two high bytes each; an umlaut is one, beside a letter.
    paired = 2 * len(re.findall(rb"[\xa1-\xfe]{2}", names))
    is_chinese = 2 * paired > len(re.findall(rb"[\x80-\xff]", names))
    choices = ("utf-8", "gbk") if is_chinese else ("utf-8",)
    encoding = next((each for each in choices if reads_as(names, each)), "cp437")
    for entry in entries:
        name = raw[entry].decode(encoding) if entry in raw else entry.filename
        entry.filename = unicodedata.normalize("NFC", name).replace("\\", "/")
