"""pygame.mixer.music."""

from typing import Any

from quarters.core.clock import MILLISECOND
from quarters.core.sound import Clip, Voice
from quarters.libraries.current import session
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import error
from quarters.libraries.pygame.playing import Player, clip_of, level

__getattr__ = missing_from("pygame.mixer.music")


class _Music(Player):
    clip: Clip | None = None
    queued: tuple[Clip, int] | None = None
    volume = 1.0
    skipped = 0.0  # seconds that `get_pos` does not count

    def follow(self) -> None:
        if self.queued:
            (self.clip, loops), self.queued = self.queued, None
            play(loops)


_music = _Music()
pause, unpause = _music.pause, _music.unpause
set_endevent, get_endevent = _music.set_endevent, _music.get_endevent


def load(filename: Any, namehint: str = "") -> None:
    clip = clip_of(filename)
    unload()
    _music.clip = clip


def unload() -> None:
    _music._halt()
    _music.clip = _music.queued = None


def queue(filename: Any, namehint: str = "", loops: int = 0) -> None:
    _music.queued = clip_of(filename), loops


def play(loops: int = 0, start: float = 0.0, fade_ms: int = 0) -> None:
    if _music.clip is None:
        raise error("music not loaded")
    voice = Voice(_music.clip, _music.volume, repeats=max(int(loops), -1))
    _music.skipped = min(max(start, 0), _music.clip.seconds)
    voice.seek(_music.skipped)
    _music.start(voice, fade_ms)


def stop() -> None:
    _music.queued = None
    _music.stop()


def fadeout(time: int, /) -> None:
    _music.queued = None
    _music.fadeout(time)


def set_pos(pos: float, /) -> None:
    if (voice := _music.current()) is None:
        raise error("Music isn't playing")
    _music.skipped += pos - voice.position
    voice.seek(pos)
    _music.watch()


def rewind() -> None:
    if _music.current():
        set_pos(0)


def get_pos() -> int:
    session.now()
    voice = _music.current()
    return int((voice.position - _music.skipped) * 1000 + 1 / MILLISECOND) if voice else -1


def set_volume(volume: float, /) -> None:
    if volume >= 0:
        _music.volume = level(volume)
        if _music.voice:
            _music.voice.volume = _music.volume


def get_volume() -> float:
    return _music.volume


def get_busy() -> bool:
    session.now()
    return _music.current() is not None and not _music.is_paused
