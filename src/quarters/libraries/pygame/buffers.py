"""What `Surface.get_buffer` gives."""

import ctypes
from typing import Any

from quarters.libraries.pygame.sharing import memory_of
from quarters.libraries.pygame.surface import Surface


class BufferProxy:
    """It is mixed into an array of ctypes, since before Python 3.12 no other class is a buffer."""

    parent: Surface
    raw: bytes

    @property
    def length(self) -> int:
        return len(self.raw)

    def write(self, buffer: Any, offset: int = 0) -> None:
        data, own = memoryview(buffer).tobytes(), memoryview(self).cast("B")  # type: ignore[arg-type]
        if not 0 <= offset < len(own):
            raise IndexError("'offset' is out of range")
        if offset + len(data) > len(own):
            raise ValueError("'buffer' object length is too large")
        own[offset : offset + len(data)] = data


def buffer_of(surface: Surface) -> Any:
    memory = memory_of(surface)
    kind: Any = type("BufferProxy", (ctypes.c_char * len(memory), BufferProxy), {})
    made = kind.from_buffer(memory)
    made.parent = surface
    return made
