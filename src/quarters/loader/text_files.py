"""The text files that a program opens without an encoding read the same on every system."""

import builtins
import io
import os
from collections.abc import Callable
from typing import Any

from quarters.core.messages import Message
from quarters.loader.decoding import as_text, guess, marked_encoding, reads_as

SAMPLE = 1_000_000  # bytes


def open_file(
    say: Callable[[Message], None],
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    *others: Any,
    **options: Any,
) -> Any:
    """`open`. A new file is UTF-8, and one that is there stays in the encoding that it has."""
    if "b" in mode or encoding is not None:
        return builtins.open(file, mode, buffering, encoding, *others, **options)
    encoding = "utf-8"
    if "w" not in mode and isinstance(file, str | os.PathLike) and os.path.isfile(file):
        encoding = _encoding_of(os.fspath(file), say)
    if encoding == "windows-1258" and mode in ("r", "rt"):
        with builtins.open(file, "rb") as raw:
            composed = io.BytesIO(as_text(raw.read(), encoding).encode())
        composed.name = file
        return io.TextIOWrapper(composed, "utf-8", *others, **options)
    return builtins.open(file, mode, buffering, encoding, *others, **options)


def _encoding_of(path: str, say: Callable[[Message], None]) -> str:
    with builtins.open(path, "rb") as file:
        data = file.read(SAMPLE)
    if len(data) == SAMPLE:
        data = data.rstrip(bytes(range(0x80, 0x100)))  # the last character may be cut in two
    if marked := marked_encoding(data):
        return marked
    if reads_as(data, "utf-8") or not (guessed := guess(data)):
        return "utf-8"
    say(
        Message(
            "{name} is not written in UTF-8, and is read as {encoding}. If its text looks wrong, "
            'give open() the right one, as in encoding="gbk", or save the file as UTF-8.',
            name=os.path.basename(path),
            encoding=guessed,
        )
    )
    return guessed
