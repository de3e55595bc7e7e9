"""A source file's bytes as text."""

import codecs
import re

from quarters.core.messages import InputError, Message

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODING_LINE = re.compile(rb"(?:[^\r\n]*\r?\n)??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)")


def decode(name: str, data: bytes, encoding: str | None = None) -> str:
    """The text, with \\n for every line end. A byte order mark outranks any named encoding."""
    declared = _CODING_LINE.match(data)
    named = encoding or (declared[1].decode() if declared else "utf-8")
    chosen = next((codec for mark, codec in _MARKS if data.startswith(mark)), named)
    try:
        text = data.decode(chosen)
    except LookupError:
        raise InputError(
            Message('{name}: There is no encoding named "{encoding}".', name=name, encoding=chosen)
        ) from None
    except UnicodeDecodeError as error:
        raise InputError(
            Message(
                "{name}, line {line}: This file is not written in {encoding}. Save it as UTF-8, "
                "or name its encoding, for example with --encoding gbk.",
                name=name,
                line=data.count(b"\n", 0, error.start) + 1,
                encoding=chosen,
            )
        ) from None
    if "\0" in text:
        raise InputError(Message("{name} is not a text file.", name=name))
    return text.replace("\r\n", "\n").replace("\r", "\n")
