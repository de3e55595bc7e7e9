"""Packages in pure Python that a project carries as wheels."""

import io
import tempfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress

from quarters.core.disk import unreadable
from quarters.project.archives import DAMAGE

ENDING = "-none-any.whl"
MOST_MEGABYTES = 200  # unpacked


class Wheels:
    """Unpacks them outside the program's folder, for one run. `folders` go on its path."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        wheels = {name: data for name, data in files.items() if name.endswith(ENDING)}
        self._place = tempfile.TemporaryDirectory(prefix="quarters-") if wheels else None
        self.folders = [self._place.name] if self._place else []
        room = MOST_MEGABYTES * 1_000_000
        for name, data in sorted(wheels.items()):
            try:
                with zipfile.ZipFile(io.BytesIO(data)) as wheel:
                    room -= sum(each.file_size for each in wheel.infolist())
                    if room < 0:
                        raise ValueError(f"more than {MOST_MEGABYTES} MB")
                    wheel.extractall(self.folders[0])
            except DAMAGE as error:
                self.discard()
                raise unreadable(name, error) from error

    def discard(self) -> None:
        if self._place:
            self._place.cleanup()


def sources_in(name: str, data: bytes) -> list[bytes]:
    """Empty unless the file is a wheel that can be read."""
    with suppress(*DAMAGE):
        if name.endswith(ENDING):
            wheel = zipfile.ZipFile(io.BytesIO(data))
            return [wheel.read(each) for each in wheel.namelist() if each.endswith(".py")]
    return []
