"""pygame.typing: names for annotations."""

from collections.abc import Sequence
from typing import Any

SequenceLike = Sequence
ColorLike = FileLike = IntPoint = Point = RectLike = Any
