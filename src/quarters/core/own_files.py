"""Tells the files that Quarters has written from the user's own."""

import re
import zlib
from contextlib import suppress

from quarters.core.messages import LANGUAGES, Message

RECORDING_FORMAT = "quarters recording"
SOFTWARE = "Quarters"  # in a PNG's text chunk of that name
COMMENT = "Made by Quarters"  # in a GIF or an MP4
_GIF_COMMENT = b"!\xfe%c%s\0" % (len(COMMENT), COMMENT.encode())
_REPORT = re.compile(
    rb'<!doctype html><html lang="\w+"><meta charset="utf-8">\n.*\n'
    rb"""<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:"""
)


def is_recording(start: bytes) -> bool:
    """By the first bytes of a file."""
    if start[:2] == b"\x1f\x8b":
        with suppress(zlib.error):
            start = zlib.decompressobj(wbits=31).decompress(start, 100)
    return RECORDING_FORMAT.encode() in start[:100] and start.lstrip().startswith(b'{"format"')


def is_report(start: bytes) -> bool:
    return bool(_REPORT.match(start))


def first_heads(language: str) -> list[str]:
    """Those with which a table of results starts."""
    return [each.text(language) for each in (Message("Name"), Message("Passed"), Message("Checks"))]


def is_table(start: bytes) -> bool:
    """Whether a file that starts so is a table of results, also if a spreadsheet has saved it."""
    heads = re.split("[,;]", start.decode("utf-8-sig", "replace").replace('"', ""), maxsplit=3)
    # Looking at the languages loads their catalogues, which most files should not cost.
    could_be = len(heads) == 4 and all(each.replace(" ", "").isalpha() for each in heads[:3])
    return could_be and any(heads[:3] == first_heads(language) for language in LANGUAGES)


def is_screenshot(data: bytes) -> bool:
    return data.startswith(b"\x89PNG") and f"tEXtSoftware\0{SOFTWARE}".encode() in data[:100]


def is_own_video(data: bytes) -> bool:
    if data.startswith(b"GIF8"):
        return _GIF_COMMENT in data[:1000]
    return data[4:8] == b"ftyp" and COMMENT.encode() in data


def with_comment(gif: bytes) -> bytes:
    """ffmpeg writes none. It goes after the header and the global colour table."""
    flags = gif[10]
    at = 13 + (3 * 2 ** ((flags & 7) + 1) if flags & 0x80 else 0)
    return gif[:at] + _GIF_COMMENT + gif[at:]
