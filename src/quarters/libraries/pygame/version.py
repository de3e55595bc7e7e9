"""pygame.version: the release of pygame-ce that ours follows."""

from typing import NamedTuple


class PygameVersion(NamedTuple):
    major: int
    minor: int
    patch: int

    def __str__(self) -> str:
        return ".".join(map(str, self))


vernum, SDL = PygameVersion(2, 5, 8), PygameVersion(2, 32, 10)
ver, rev = str(vernum), ""
