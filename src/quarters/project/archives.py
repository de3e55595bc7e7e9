"""Zips, as the systems that people use write them."""

import json
import lzma
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from quarters.core.disk import unreadable
from quarters.core.messages import InputError, Message
from quarters.project.decoding import reads_as

NOTE = ".quarters.json"  # in a zip from the workshop
NOTE_VERSION = 1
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
        raise unreadable(path.name, error) from error


def read_note(data: bytes, zip_name: str) -> dict[str, Any] | None:
    """One of the hidden files that the workshop puts into a zip. None if it is damaged."""
    try:
        note = dict(json.loads(data))
        is_newer = note["version"] > NOTE_VERSION
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    if is_newer:
        raise InputError(
            Message("{name} was made with a newer Quarters than this one.", name=zip_name)
        )
    return note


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
