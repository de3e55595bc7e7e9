"""The pace that a project states. Every run asks, so this leaves TOML alone unless there is one."""

import re
from collections.abc import Mapping

from quarters.core.clock import PACES
from quarters.core.messages import InputError, Message
from quarters.core.program_files.finding import MANIFEST


def stated_pace(files: Mapping[str, bytes]) -> int | None:
    if not re.search(rb"(?m)^\W*pace\W*=", files.get(MANIFEST, b"").replace(b"\0", b"")):
        return None
    from quarters.project.manifest import read_manifest

    return read_manifest(files).pace


def wrong_pace(place: str) -> InputError:
    return InputError(
        Message(
            "{place}: The pace must be a whole number of passes a second, from {least} to {most}.",
            place=place,
            least=PACES[0],
            most=PACES[-1],
        )
    )
