"""Which of its neighbours a lone file refers to."""

import json
import re
import unicodedata
from collections.abc import Iterable
from html import unescape
from pathlib import Path

from quarters.core.files import fold
from quarters.loader.lexing import imported_by, strings_in

_GAP = re.compile(r"\{[^{}]*\}|%[-0-9.]*[sdi]|\*")
_ABSOLUTE = re.compile(r"[A-Za-z]:[/\\]|/(?:Users|home|storage)/")
_ENDING = re.compile(r"\.\w{2,4}")
_DATA = (".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".world", ".json")
_QUOTED_FILE = re.compile(rb'"([^"\n]{1,250}\.[A-Za-z]\w{1,3})"')
_ESCAPED = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\[/\\])+")


def is_data(path: Path) -> bool:
    """Whether it may name further files, as a Tiled map names its tilesets and their pictures."""
    return fold(path.suffix) in _DATA


class Mentions:
    def __init__(self, own_folder: str = "") -> None:
        self._own_folder = fold(own_folder)
        self.modules: set[str] = set()
        self._names: set[str] = set()
        self._folders: set[str] = set()  # the names that lead a path
        self._endings: set[str] = set()
        self._patterns: list[re.Pattern[str]] = []

    def read(self, source: str) -> None:
        self.modules |= imported_by(source)
        self._note(strings_in(source))

    def read_data(self, path: Path) -> bool:
        """Note the files that it names. False if there are none."""
        names = _QUOTED_FILE.findall(path.read_bytes())
        texts = {unescape(name.decode(errors="replace")) for name in names}
        # JSON may write a letter or a slash with a backslash.
        self._note(_ESCAPED.sub(lambda found: json.loads(f'"{found[0]}"'), text) for text in texts)
        return bool(texts)

    def _note(self, texts: Iterable[str]) -> None:
        for text in texts:
            parts = [part for part in re.split(r"[/\\]", _GAP.sub("*", fold(text))) if part]
            # What leads the path may be the program's own folder: "./a.png", f"{HERE}/a.png".
            name = next((part for part in parts if part not in (".", "..", "*")), "")
            if _ABSOLUTE.match(text) or self._own_folder in parts[1:-1]:  # as its author had it
                self._names.update(parts)
            elif name and (".." in parts or re.search(re.escape(name) + r"[/\\]", fold(text))):
                self._folders.add(name)
            if _ENDING.fullmatch(name.lstrip("*")):
                self._endings.add(name.lstrip("*"))
            elif "*" not in name:
                self._names.add(name)
            elif _ENDING.fullmatch(Path(name).suffix) or len(parts) > 1:
                self._patterns.append(re.compile(".+".join(map(re.escape, name.split("*")))))

    def imports(self, path: Path) -> bool:
        stem = unicodedata.normalize("NFKC", path.stem)
        return stem in self.modules and path.suffix == ("" if path.is_dir() else ".py")

    def name_as_folder(self, path: Path) -> bool:
        return fold(path.name) in self._folders

    def cover(self, path: Path) -> bool:
        """Whether the file or folder is imported or named, whole or in pieces."""
        name = fold(path.name)
        stem, ending = fold(path.stem), fold(path.suffix)
        return (
            self.imports(path)
            or name in self._names
            or any(pattern.fullmatch(name) for pattern in self._patterns)
            or (ending in self._endings and not self._names.isdisjoint(_stems(stem)))
        )


def _stems(stem: str) -> set[str]:
    """What the program might add an ending to: "rock" + ".png", or "rock" + str(n) + ".png"."""
    return {stem, stem.rstrip("0123456789")} - {""}
