"""Zips, as the systems that people use write them.

The page opens zips before it has a Python, so it has the same rules in web/src/base/files/.
tests/rule-tables/zips.json holds both to them.
"""

import json
import lzma
import posixpath
import re
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

from quarters.core.disk import unreadable
from quarters.core.messages import InputError, Message
from quarters.project.decoding import reads_as
from quarters.project.folders import ENVIRONMENT_MARK, is_carried, is_clutter

NOTE = ".quarters.json"  # in a zip from the workshop
HAND_IN = ".handin.json"
ASSIGNMENT = ".assignment.json"
NOTE_VERSION = 1
LONGEST_NAME = 255  # bytes
_UNICODE_NAME = 0x7075  # the extra field in which 7-Zip and WinRAR repeat a name in UTF-8
_SAYS_UTF8 = 0x800
_LOCKED = 0x1
DAMAGE = (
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
    except DAMAGE as error:
        raise unreadable(path.name, error) from error


def project_in(archive: zipfile.ZipFile, name: str) -> tuple[str, dict[str, zipfile.ZipInfo]]:
    """The folder around the project, and its files by their paths in it, with NOTE if it has one.

    What the workshop has packed is taken as it is. Any other zip loses its clutter.
    """
    entries = {_inside(each.filename): each for each in archive.infolist()}
    entries = {at: each for at, each in entries.items() if at.parts and not each.is_dir()}
    wanted = without_clutter(entries)
    notes = [at for at in entries if at.name == NOTE and not any(map(is_clutter, at.parts[:-1]))]
    top = PurePosixPath(posixpath.commonpath([str(at.parent) for at in wanted + notes] or [""]))
    if top / NOTE in entries:
        wanted = [at for at in entries if at.is_relative_to(top)]
    for at in wanted:
        is_too_long = any(len(part.encode()) > LONGEST_NAME for part in at.parts)
        if is_too_long or re.search(r"[\0-\x1f\x7f-\x9f]", str(at)):
            raise InputError(Message("“{path}” cannot be the name of a file.", path=at))
    if not {folder for at in wanted for folder in at.parents}.isdisjoint(wanted):
        raise InputError(Message("{name} is damaged, or is not a zip file.", name=name))
    own = (at for at in wanted if at.name not in (HAND_IN, ASSIGNMENT))
    return "/".join(top.parts), {str(at.relative_to(top)): entries[at] for at in own}


def environments_among(paths: Collection[PurePosixPath]) -> set[PurePosixPath]:
    return {at.parent for at in paths if at.name == ENVIRONMENT_MARK and at.parent.name}


def carried_among(paths: Collection[PurePosixPath]) -> set[PurePosixPath]:
    """The files and folders that make up copies of libraries."""
    steps = {step for at in paths for step in (at, *at.parents)}
    return {step for step in steps if is_carried(step, steps.__contains__)}


def without_clutter(paths: Collection[PurePosixPath]) -> list[PurePosixPath]:
    unwanted = environments_among(paths) | carried_among(paths)
    return [
        at
        for at in paths
        if not any(map(is_clutter, at.parts)) and unwanted.isdisjoint((at, *at.parents))
    ]


def _inside(name: str) -> PurePosixPath:
    path = PurePosixPath("" if name == "/" else name)
    if ".." in path.parts or re.match(r"/|[A-Za-z]:", str(path)):
        raise InputError(Message("The path {path} leads out of the project.", path=path))
    return path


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
    stated = {entry: _stated_name(entry) for entry in entries}
    raw = {entry: entry.orig_filename.encode("cp437") for entry in entries if not stated[entry]}
    names = b"/".join(raw.values())
    # Everyday Chinese characters are two high bytes each; an umlaut is one, beside a letter.
    paired = 2 * len(re.findall(rb"[\xa1-\xfe]{2}", names))
    is_chinese = 2 * paired > len(re.findall(rb"[\x80-\xff]", names))
    choices = ("utf-8", "gbk") if is_chinese else ("utf-8",)
    encoding = next((each for each in choices if reads_as(names, each)), "cp437")
    for entry in entries:
        name = stated[entry] or raw[entry].decode(encoding)
        entry.filename = unicodedata.normalize("NFC", name).replace("\\", "/")


def _stated_name(entry: zipfile.ZipInfo) -> str | None:
    """The name, if the zip gives it in Unicode. Python 3.11 does not read the extra field."""
    if entry.flag_bits & _SAYS_UTF8:
        return entry.filename
    extra = entry.extra
    start = struct.pack("<BL", 1, zlib.crc32(entry.orig_filename.encode("cp437")))
    while len(extra) >= 4:
        kind, length = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + length], extra[4 + length :]
        if kind == _UNICODE_NAME and field.startswith(start):
            return field.removeprefix(start).decode()
    return None
