"""The text files that a program opens without an encoding read the same on every system."""

import builtins
import io
import os
import unicodedata
from collections.abc import Callable
from typing import Any, BinaryIO, cast

from quarters.core.messages import Message
from quarters.project.code_pages import Guesses, guess
from quarters.project.decoding import as_text, marked_encoding, reads_as

_MARK = "\ufeff"
_TONES = "\u0300\u0301\u0303\u0309\u0323"
_WITHOUT_MARK = ("utf-8", "utf-32-le", "utf-16-le", "utf-16-be")


def open_file(
    say: Callable[[Message], None],
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    *others: Any,
    guesses: Guesses | None = None,
    **options: Any,
) -> Any:
    """`open`. A new file is UTF-8, and one that is there stays in the encoding that it has."""

    def opened_as(encoding: str | None) -> Any:
        return builtins.open(file, mode, buffering, encoding, errors, newline, *others, **options)

    if "b" in mode or encoding is not None:
        return opened_as(encoding)
    if "w" in mode or not isinstance(file, str | os.PathLike) or not os.path.isfile(file):
        return opened_as("utf-8")
    with builtins.open(file, "rb") as raw:
        data = raw.read()
    encoding = _encoding_of(os.path.abspath(os.fsdecode(file)), data, say, guesses)
    only_reads = mode in ("r", "rt")
    marked = next((each for each in _WITHOUT_MARK if data.startswith(_MARK.encode(each))), None)
    if encoding == "windows-1258" and only_reads:
        composed = io.BytesIO(as_text(data, encoding).encode())
        composed.name = file
        return io.TextIOWrapper(composed, "utf-8", errors, newline)
    if only_reads or not (marked or encoding == "windows-1258"):
        return opened_as(encoding)
    kind = _MarkedFile if marked else _VietnameseFile
    binary = builtins.open(  # noqa: SIM115
        file, mode.replace("t", "") + "b", -1, None, None, None, *others, **options
    )
    # With nothing held back here, flushing the binary file is enough.
    text = kind(binary, marked or encoding, errors, newline, buffering == 1, write_through=True)
    vars(text)["mode"] = mode
    return text


class _MarkedFile(io.TextIOWrapper):
    """Keeps the byte order mark at the start, and out of the text.

    Python's codecs would write a second one after a read, and UTF-16 only in the machine's order.
    """

    def read(self, size: int | None = -1, /) -> str:
        self._skip_mark()
        return super().read(size)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self._skip_mark()
        return super().readline(size)

    def write(self, text: str, /) -> int:
        if "a" in self.mode:
            self.seek(0, os.SEEK_END)
        if self._is_at_start():
            super().write(_MARK)
        return super().write(text)

    def _skip_mark(self) -> None:
        if self._is_at_start():
            super().read(len(_MARK))

    def _is_at_start(self) -> bool:
        return cast(BinaryIO, self.buffer).tell() == 0


class _VietnameseFile(io.TextIOWrapper):
    """Windows-1258 has most letters only without their tone, which follows them."""

    def write(self, text: str, /) -> int:
        super().write("".join(map(_with_tone_apart, text)))
        return len(text)


def _with_tone_apart(letter: str) -> str:
    if letter.encode("cp1258", "ignore"):
        return letter
    signs = unicodedata.normalize("NFD", letter)
    plain = unicodedata.normalize("NFC", "".join(sign for sign in signs if sign not in _TONES))
    return plain + "".join(sign for sign in signs if sign in _TONES)


def _encoding_of(
    path: str, data: bytes, say: Callable[[Message], None], guesses: Guesses | None
) -> str:
    if marked := marked_encoding(data):
        return marked
    if reads_as(data, "utf-8"):
        return "utf-8"
    if not (guessed := guesses.of(path, data) if guesses else guess(data)):
        return "utf-8"
    say(guessed_for_data(path, guessed))
    return guessed


def guessed_for_data(path: str, encoding: str) -> Message:
    return Message(
        "{name} is not written in UTF-8, and is read as {encoding}. If its text looks wrong, "
        'give open() the right one, as in encoding="…", or save the file as UTF-8.',
        name=os.path.basename(path),
        encoding=encoding,
    )
