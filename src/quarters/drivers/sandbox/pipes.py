"""Messages to the sandbox and back. web/src/base/sandbox/pipes.ts is the other end.

A message is a list of parts. It is sent as their number, then their lengths, and then their bytes.
Numbers have 32 bits, the lowest first.
"""

import struct
from typing import IO

MOST_PARTS = 100_000
MOST_BYTES = 500_000_000


def send(pipe: IO[bytes], *parts: bytes) -> None:
    pipe.write(struct.pack(f"<{len(parts) + 1}L", len(parts), *map(len, parts)))
    pipe.writelines(parts)
    pipe.flush()


def receive(pipe: IO[bytes]) -> list[bytes]:
    """Raises EOFError if the sandbox has ended, and ValueError if it sends too much."""
    [count] = struct.unpack("<L", _read(pipe, 4))
    if not 0 < count <= MOST_PARTS:
        raise ValueError
    lengths = struct.unpack(f"<{count}L", _read(pipe, 4 * count))
    if sum(lengths) > MOST_BYTES:
        raise ValueError
    return [_read(pipe, length) for length in lengths]


def _read(pipe: IO[bytes], length: int) -> bytes:
    if len(data := pipe.read(length)) < length:
        raise EOFError
    return data
