"""Works out how fast a loop without a wait must run, from how far it moves things in a pass.

Such a game was tuned to its author's computer. Some move 3 pixels a pass, and some 0.2.
"""

import math
from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from quarters.core import commands as op
from quarters.core.clock import REFRESH, SECOND
from quarters.core.commands import Command
from quarters.core.messages import Message
from quarters.core.session import Session

USUAL, FASTEST = 60, 1200  # passes a second
PLAYABLE = 180  # pixels a second, which a thing gets at most by a pace above the usual
LOOK_EVERY = 6  # frames
SPANS = (120, 60, 30, 6)  # frames over which a speed is measured; a slow thing needs a long one
MOST_FRAMES = 3600
MOST_THINGS = 200
# Where a command has its place, and what tells its thing from others.
_PLACES = {op.RECT: 2, op.SHADE: 2, op.ELLIPSE: 2, op.IMAGE: 7, op.BLIT: 7, op.STAMP: 7, op.PATH: 6}
_PLACES[op.LINES] = 9
_LOOKS = {op.IMAGE: slice(5, 7), op.BLIT: slice(0, 0), op.STAMP: slice(9, 10), op.PATH: slice(2, 4)}

Track = deque[tuple[float, float, float]]  # the passes so far, x and y


class _Pass(NamedTuple):
    frame: int
    passes: float  # so far
    idle_frames: int  # since a key was held
    drawing: list[Command]


class PaceFinder:
    """Watches a run's first minute of such passes, and calls `on_found` with each new pace.

    What the player steers decides. Until that is seen, it is the fastest thing that glides along.
    """

    def __init__(self, session: Session, on_found: Callable[[int], None]) -> None:
        self._session, self._on_found = session, on_found
        self._tracks: dict[object, Track] = {}
        self._frames, self._passes = 0, 0.0
        self._pace: int | None = None
        self._resting: set[object] = set()  # before the keys went down
        self._steered: dict[object, float] = {}  # the speeds of those that have moved since
        self._idle_frames = 0
        self._unread: deque[_Pass] = deque(maxlen=3 * LOOK_EVERY)
        session.on_unpaced = self._watch

    def _watch(self, drawing: list[Command]) -> None:
        session = self._session
        self._frames += 1
        self._passes += max(1, REFRESH / session.frame_cost)
        self._idle_frames = 0 if session.input.held() else self._idle_frames + 1
        self._unread.append(_Pass(self._frames, self._passes, self._idle_frames, drawing))
        # With a first pace found, only the frames just before a key matter.
        while self._unread and (self._pace is None or self._steered or not self._idle_frames):
            self._follow(self._unread.popleft())
        if self._frames >= MOST_FRAMES:
            session.on_unpaced = None

    def _follow(self, seen: _Pass) -> None:
        earlier, self._tracks = self._tracks, {}
        for thing, x, y in _things_in(seen.drawing):
            track = self._tracks[thing] = earlier.get(thing) or deque(maxlen=SPANS[0] + 1)
            track.append((seen.passes, x, y))
        if seen.frame % LOOK_EVERY == 0:
            self._judge(seen.idle_frames)

    def _judge(self, idle_frames: int) -> None:
        tracks = self._tracks
        still = {thing for thing, track in tracks.items() if _is_still(track)}
        if not idle_frames:
            for thing in self._resting & tracks.keys():
                if speed := _speed_of(tracks[thing], SPANS):
                    self._steered[thing] = speed
        elif idle_frames > LOOK_EVERY:
            # A bullet also starts at a key, but flies on without it.
            if speeds := [speed for thing, speed in self._steered.items() if thing in still]:
                self._session.on_unpaced = None
                return self._decide(min(speeds))
            self._resting, self._steered = still, {}
        if self._pace is None and self._frames > SPANS[-2]:
            speeds = [_speed_of(each, SPANS[:-1]) or _rush_of(each) for each in tracks.values()]
            if fastest := max(speeds, default=0):
                self._decide(fastest)
        return None

    def _decide(self, speed: float) -> None:
        pace = min(max(int(1.05 * PLAYABLE / speed) // USUAL * USUAL, USUAL), FASTEST)
        if pace != self._pace:
            if pace != (self._pace or USUAL):
                self._session.say(pace_notice(pace))
            self._pace = pace
            self._on_found(pace)


def pace_notice(pace: int) -> Message:
    return Message(
        "The game's loop never waits, so Quarters has given it a pace of {pace} passes a second. "
        "To choose another, make this the first line, with your number: # quarters: pace={pace}",
        pace=pace,
    )


def keep_pace(session: Session, pace: int) -> None:
    """For one that an earlier run has found. It is named once a pass has had no wait."""

    def tell(drawing: list[Command]) -> None:
        session.on_unpaced = None
        session.say(pace_notice(pace))

    session.frame_cost = SECOND // pace
    session.on_unpaced = tell if pace != USUAL else None


def _things_in(drawing: list[Command]) -> Iterator[tuple[object, float, float]]:
    counts: Counter[object] = Counter()
    on_screen = [each for each in drawing if each[1] == op.SCREEN and each[0] in _PLACES]
    for command in on_screen[-MOST_THINGS:]:
        code, at = command[0], _PLACES[command[0]]
        look = code, tuple(command[_LOOKS.get(code, slice(6, 7))])
        counts[look] += 1
        yield (look, counts[look]), command[at], command[at + 1]


def _is_still(track: Track) -> bool:
    return len(track) > LOOK_EVERY and len({each[1:] for each in list(track)[-LOOK_EVERY:]}) == 1


def _rush_of(track: Track) -> float:
    """The usual speed of what moves in most frames, however unevenly, as a falling thing does."""
    recent = list(track)[-SPANS[-2] - 1 :]
    speeds = [
        math.dist(one[1:], other[1:]) / (other[0] - one[0]) for one, other in pairwise(recent)
    ]
    usual = sorted(speeds)[len(speeds) // 2] if len(speeds) == SPANS[-2] else 0
    return usual if 1.5 < usual < math.inf else 0


def _speed_of(track: Track, spans: tuple[int, ...]) -> float:
    """Pixels a pass, or 0 unless it glides. What jumps at each key press does not."""
    for span in spans:
        recent = list(track)[-span - 1 :]
        steps = [math.dist(one[1:], other[1:]) for one, other in pairwise(recent)]
        length, third = sum(steps), span // 3
        moves_throughout = all(any(steps[at : at + third]) for at in range(0, span, third))
        is_steady = (
            moves_throughout and max(steps) <= 1.5 * length / span + 1.5
        )  # places are rounded
        is_steady = is_steady and (all(steps) or length < 2 * span)
        if len(steps) == span and 4 <= length < math.inf and is_steady:
            return length / (recent[-1][0] - recent[0][0])
    return 0
