"""game.toml: what Quarters needs to know of a game that its program does not say."""

import difflib
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from quarters.core.clock import PACES
from quarters.core.disk import unreadable
from quarters.core.messages import InputError, Message
from quarters.core.program_files.finding import MANIFEST
from quarters.project.decoding import decode
from quarters.project.lexing import masked
from quarters.project.pace import wrong_pace
from quarters.project.pilot_section import Piloting, key_names, read_piloting
from quarters.project.tidying import LOOKALIKES, tidy

VERSION = 1
SIDES = ("left", "middle", "right")
_KEYS = ("version", "touch", "pilot", "pace")


@dataclass(frozen=True)
class Manifest:
    """The contents of a game.toml."""

    touch: Mapping[str, list[str]] = field(default_factory=dict)  # each side's keys
    pilot: Piloting | None = None
    pace: int | None = None


def read_manifest(files: Mapping[str, bytes]) -> Manifest:
    return _parse(files[MANIFEST]) if MANIFEST in files else Manifest()


@lru_cache(maxsize=4)
def _parse(data: bytes) -> Manifest:
    text = tidy(decode(MANIFEST, data, on_guess=lambda notice: None))  # a run tells
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _unreadable(text, error) from error
    for key in sorted(table.keys() - _KEYS):  # others may keep their own here
        for meant in difflib.get_close_matches(key.lower(), _KEYS, 1, 0.8):
            raise InputError(
                Message('game.toml, {place}: Did you mean "{meant}"?', place=key, meant=meant)
            )
    version = table.get("version", VERSION)
    if version != VERSION:
        raise InputError(
            Message(
                "game.toml has version = {version}, but this Quarters knows only version {known}.",
                version=repr(version),
                known=VERSION,
            )
        )
    touch = table.get("touch", {})
    if not isinstance(touch, dict):
        raise _wrong_touch("touch")
    if "pace" in table and (type(table["pace"]) is not int or table["pace"] not in PACES):
        raise wrong_pace(MANIFEST)
    return Manifest(
        {side: _keys(side, keys) for side, keys in touch.items()},
        read_piloting(table["pilot"]) if "pilot" in table else None,
        table.get("pace"),
    )


def piloting_of(files: Mapping[str, bytes]) -> Piloting:
    piloting = read_manifest(files).pilot
    if piloting is None:
        raise InputError(
            Message(
                "A pilot needs a game.toml beside the program, with a [pilot] section that names "
                "its actions, observations, reward and end."
            )
        )
    return piloting


def _unreadable(text: str, error: Exception) -> InputError:
    code = masked(text)
    if sign := re.search(f"[{''.join(LOOKALIKES)}]", code):
        return InputError(
            Message(
                "game.toml, line {line}: Instead of {sign}, write: {plain}",
                line=code.count("\n", 0, sign.start()) + 1,
                sign=sign[0],
                plain=LOOKALIKES[sign[0]],
            )
        )
    return unreadable(MANIFEST, error)


def _keys(side: str, keys: object) -> list[str]:
    if side not in SIDES or not isinstance(keys, list):
        raise _wrong_touch(f"touch.{side}")
    return list(key_names(f"touch.{side}", keys))


def _wrong_touch(place: str) -> InputError:
    return InputError(
        Message(
            "game.toml, {place}: Under [touch], left, middle and right each take a list of keys.",
            place=place,
        )
    )
