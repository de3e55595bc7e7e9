"""Everything besides files and input that decides how a run goes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from quarters.core.clock import REFRESH

FIXED_EPOCH = 1_735_732_800.0  # 2025-01-01 12:00 UTC


@dataclass(frozen=True)
class Settings:
    """The options of one run. A recording keeps them, so that its replay has the same."""

    seed: int = 0
    python: int | None = None  # None: detect
    arcade: int | None = None
    encoding: str | None = None
    # By the file's name, the code page that a recorded run guessed. None: it found none.
    encodings: Mapping[str, str | None] = field(default_factory=dict)
    draws: Mapping[str, Sequence[object]] = field(default_factory=dict)
    frame_cost: int = REFRESH  # ticks, for a frame that is shown without any wait
    epoch: float = FIXED_EPOCH  # what time.time() is at the start
    utc_offset: int = 0  # seconds east of UTC
    language: str = "en"
    last_frame: int | None = None  # the run ends with this frame
    last_tick: int | None = None  # or at this time
