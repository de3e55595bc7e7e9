"""A file's bytes as text."""

import codecs
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from quarters.core.messages import InputError, Message
from quarters.project.code_pages import Guesses, guess

LARGEST_SOURCE = 2_000_000  # bytes
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODING_LINE = re.compile(rb"(?:[^\r\n]*(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)")

OnGuess = Callable[[Message], object]


class Source(NamedTuple):
    """A file's name within its project, and its decoded text."""

    name: str
    text: str


def decode(
    name: str,
    data: bytes,
    encoding: str | None = None,
    on_guess: OnGuess | None = None,
    guesses: Guesses | None = None,
) -> str:
    """A source's text, with \\n for every line end. Without `on_guess`, nothing is guessed."""
    if len(data) > LARGEST_SOURCE:
        raise InputError(
            Message(
                "{name} is larger than {megabytes} MB. Split it up, or move its data into a file "
                "that the program opens.",
                name=name,
                megabytes=LARGEST_SOURCE // 1_000_000,
            )
        )
    if encoding and not _is_encoding(encoding):
        raise InputError(
            Message(
                '{name}: There is no encoding named "{encoding}".', name=name, encoding=encoding
            )
        )
    declared = _CODING_LINE.match(data[:1000])
    chosen = marked_encoding(data) or _fitting(
        data, encoding or (declared and declared[1].decode())
    )
    if chosen is None and on_guess and not encoding:
        chosen = guesses.of(name, data) if guesses else guess(data)
        if chosen:
            on_guess(_guessed(name, chosen))
    chosen = chosen or encoding or "utf-8"
    try:
        text = as_text(data, chosen)
    except UnicodeError as error:
        if b"\0" in data and not marked_encoding(data):
            raise _no_text(name) from None
        before = data[: getattr(error, "start", 0)]
        raise InputError(
            Message(
                "{name}, line {line}: This file is not written in {encoding}. Save it as UTF-8.",
                name=name,
                line=len((before + b".").splitlines()),
                encoding=chosen.removesuffix("-sig"),
            )
        ) from None
    if re.search("[\0\ud800-\udfff]", text):
        raise _no_text(name)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def skim(data: bytes, encoding: str | None = None) -> str:
    """For looking through a source that may never run: empty if it cannot be read."""
    try:
        return decode("", data, encoding, lambda notice: None)
    except InputError:
        return ""


def as_text(data: bytes, encoding: str) -> str:
    text = data.decode(encoding)
    # It has too few places for Vietnamese's letters, and so keeps their tones apart.
    return unicodedata.normalize("NFC", text) if codecs.lookup(encoding).name == "cp1258" else text


def marked_encoding(data: bytes) -> str | None:
    """By a byte order mark, or by the zeros that UTF-16 puts between plain letters."""
    if marked := next((codec for mark, codec in _MARKS if data.startswith(mark)), None):
        return marked
    if unmarked := re.match(rb"(?:[\t-~]\0){2}|(\0[\t-~]){2}", data):
        return "utf-16-be" if unmarked[1] else "utf-16-le"
    return None


def reads_as(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except (LookupError, UnicodeError):
        return False
    return True


def _fitting(data: bytes, named: str | bytes | None) -> str | None:
    """A coding line stays when a program is copied from a page and saved as UTF-8."""
    is_utf8 = reads_as(data, "utf-8")
    if not isinstance(named, str) or not reads_as(data, named):
        return "utf-8" if is_utf8 else None
    # A word or two of GBK may be UTF-8 by chance, but hardly with a sequence of three bytes.
    may_be_chance = len(data.decode(named)) < len(data) and not re.search(rb"[\xe0-\xf4]", data)
    return "utf-8" if is_utf8 and not may_be_chance else named


def _is_encoding(name: str) -> bool:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return False
    return True


def _guessed(name: str, encoding: str) -> Message:
    return Message(
        "{name} is not written in UTF-8, and is read as {encoding}. If its text looks "
        "wrong, name the right encoding with --encoding, or save the file as UTF-8.",
        name=name,
        encoding=encoding,
    )


def _no_text(name: str) -> InputError:
    return InputError(Message("{name} is not a text file.", name=name))
