"""pyglet.media, for sound."""

from collections import deque
from collections.abc import Iterable

from quarters.core.clock import ticks
from quarters.core.sound import FOREVER, Clip, Voice
from quarters.core.timers import Timer
from quarters.libraries.assets import Name, load_clip
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pyglet.clock import timers
from quarters.libraries.pyglet.window import EventDispatcher

__getattr__ = missing_from("pyglet.media")


class Source:
    def __init__(self, source: "Clip | Source") -> None:
        self._clip: Clip = source._clip if isinstance(source, Source) else source
        self.duration = self._clip.seconds

    def play(self) -> "Player":
        player = Player()
        player.queue(self)
        player.play()
        return player


StaticSource = StreamingSource = Source


def load(filename: Name, file: None = None, streaming: bool = True, decoder: None = None) -> Source:
    return Source(load_clip(filename))


def _restarting(name: str) -> property:
    """A setting that a voice takes only at its start."""

    def put(self: "Player", value: float) -> None:
        if value != getattr(self, name):
            setattr(self, name, value)
            self.seek(self.time)

    return property(lambda self: getattr(self, name), put)


class Player(EventDispatcher):  # type: ignore[misc]
    event_types = ["on_eos", "on_player_eos", "on_player_next_source"]  # noqa: RUF012
    loop, pitch = _restarting("_loops"), _restarting("_pitch")
    position = (0, 0, 0)

    def __init__(self) -> None:
        self._queue: deque[Source] = deque()
        self._voice: Voice | None = None
        self._end: Timer | None = None
        self._is_playing = self._loops = False
        self._volume = self._pitch = 1.0

    @property
    def source(self) -> Source | None:
        return self._queue[0] if self._queue else None

    @property
    def playing(self) -> bool:
        return self._is_playing and self._voice is not None and self._voice.playing

    @property
    def time(self) -> float:
        if self._voice is None:
            return 0.0
        position, length = self._voice.position, self._voice.clip.seconds
        return position % length if self._loops and length else min(position, length)

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = volume
        if self._voice:
            self._voice.volume = volume

    def queue(self, source: Source | Iterable[Source]) -> None:
        was_empty = not self._queue
        self._queue += [source] if isinstance(source, Source) else source
        if was_empty:
            self.seek(0)

    def play(self) -> None:
        if not self._is_playing:
            self._is_playing = True
            self.seek(self.time)

    def pause(self) -> None:
        self._is_playing = False
        self._silence()

    delete = pause

    def seek(self, timestamp: float) -> None:
        self._silence()
        self._voice = None
        if self.source is None:
            return
        self._voice = Voice(self.source._clip, self._volume, self._pitch, FOREVER * self._loops)
        self._voice.seek(timestamp)
        if self._is_playing:
            self._voice.play()
            self._expect_end()

    def next_source(self) -> None:
        if self._queue:
            self._queue.popleft()
        self._is_playing = self._is_playing and bool(self._queue)
        self.seek(0)
        self.dispatch_event("on_player_next_source" if self._queue else "on_player_eos")

    def on_eos(self) -> None:
        if not self._loops:
            self.next_source()

    def _silence(self) -> None:
        if self._voice:
            self._voice.pause()
        if self._end:
            self._end.active = False

    def _expect_end(self) -> None:
        assert self.source
        length, left = self.source.duration, self.source.duration - self.time
        again = ticks(length / self._pitch) if self._loops and length else None
        due = session.clock.now + ticks(left / self._pitch)
        self._end = timers.add(due, lambda: self.dispatch_event("on_eos"), again)
