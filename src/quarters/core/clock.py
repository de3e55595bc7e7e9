"""Game time, counted in whole ticks so that it never drifts."""

# Divisible by 1,000 and by every usual frame rate: 24, 25, 30, 50, 60, 80, 90, 100, 120, 144.
SECOND = 705_600_000
MILLISECOND = SECOND // 1000
REFRESH = SECOND // 60
PACES = range(1, 2001)  # the passes a second that a loop without a wait can have

# Reading the clock costs a little game time, so that a loop which waits for it ends. A frame may
# read it often without slowing the game; only a loop that does nothing else pays the higher price.
READ_COST = SECOND // 1_000_000
BUSY_READ_COST = SECOND // 10_000
READS_BEFORE_BUSY = 2000


def ticks(seconds: float) -> int:
    return round(seconds * SECOND)


class Clock:
    """The game time of one run, in ticks. It moves only when the program waits or reads."""

    def __init__(self) -> None:
        self.now = 0
        self._reads = 0

    def charge_read(self) -> None:
        self._reads += 1
        self.now += READ_COST if self._reads <= READS_BEFORE_BUSY else BUSY_READ_COST

    def advance_to(self, moment: int) -> None:
        if moment > self.now:
            self.now = moment
        self._reads = 0
