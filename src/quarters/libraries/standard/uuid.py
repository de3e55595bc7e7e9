"""`uuid`, with the run's seed in the place of chance, the clock and the network card."""

import uuid as _uuid

from quarters.libraries.current import session
from quarters.libraries.standard import stand_in_for

_chance = session.chance.stream("uuid")
_NODE = _chance.getrandbits(48) | 1 << 40  # that bit marks an address that is made up


def getnode() -> int:
    return _NODE


def uuid1(node: int | None = None, clock_seq: int | None = None) -> _uuid.UUID:
    sequence = _chance.getrandbits(14) if clock_seq is None else clock_seq
    low = sequence << 48 | (_NODE if node is None else node)
    return _uuid.UUID(int=_chance.getrandbits(64) << 64 | low, version=1)


def uuid4() -> _uuid.UUID:
    return _uuid.UUID(int=_chance.getrandbits(128), version=4)


stand_in_for(_uuid, globals())
