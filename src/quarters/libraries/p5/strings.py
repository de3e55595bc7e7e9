"""Processing's functions for texts and text files."""

import re
from collections.abc import Iterable
from pathlib import Path

from quarters.libraries.assets import read_asset


def nf(number: float, left: int = 0, right: int = 0) -> str:
    whole, point, rest = (f"{abs(number):.{right}f}" if right else str(abs(number))).partition(".")
    return "-" * (number < 0) + whole.zfill(left) + point + rest


def nfp(number: float, left: int = 0, right: int = 0) -> str:
    return "+" * (number >= 0) + nf(number, left, right)


def nfs(number: float, left: int = 0, right: int = 0) -> str:
    return " " * (number >= 0) + nf(number, left, right)


def nfc(number: float, right: int = 0) -> str:
    return f"{number:,.{right}f}" if right else f"{number:,}"


def join(texts: Iterable[object], separator: str) -> str:
    return separator.join(map(str, texts))


def split(text: str, separator: str) -> list[str]:
    return text.split(separator)


def split_tokens(text: str, separators: str = " \t\n\r\f") -> list[str]:
    return re.findall(f"[^{re.escape(separators)}]+", text)


def trim(text: str | list[str]) -> str | list[str]:
    return text.strip() if isinstance(text, str) else [each.strip() for each in text]


def match_all(text: str, pattern: str) -> list[list[str]] | None:
    return [[found[0], *found.groups()] for found in re.finditer(pattern, text)] or None


def match(text: str, pattern: str) -> list[str] | None:
    return next(iter(match_all(text, pattern) or ()), None)


def load_bytes(filename: str) -> list[int]:
    return list(read_asset(filename))


def load_strings(filename: str) -> list[str]:
    return read_asset(filename).decode("utf-8-sig", "replace").splitlines()


def save_strings(filename: str, lines: Iterable[object]) -> None:
    Path(filename).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
