"""game.toml: what Quarters needs to know of a game that its program does not say."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field

from quarters.core.messages import InputError, Message
from quarters.loader.decoding import decode
from quarters.loader.piloting import Piloting, key_names, read_piloting

FILE_NAME = "game.toml"
VERSION = 1
SIDES = ("left", "middle", "right")


@dataclass(frozen=True)
class Manifest:
    touch: Mapping[str, list[str]] = field(default_factory=dict)  # each side's keys
    pilot: Piloting | None = None


def read_manifest(files: Mapping[str, bytes]) -> Manifest:
    if FILE_NAME not in files:
        return Manifest()
    try:
        table = tomllib.loads(decode(FILE_NAME, files[FILE_NAME]))
    except tomllib.TOMLDecodeError as error:
        raise InputError(
            Message("{name} cannot be read: {reason}", name=FILE_NAME, reason=error)
        ) from error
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
    return Manifest(
        {side: _keys(side, keys) for side, keys in touch.items()},
        read_piloting(table["pilot"]) if "pilot" in table else None,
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
