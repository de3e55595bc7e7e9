"""Windows' `winsound`, on every system."""

import math
from array import array
from functools import lru_cache

from quarters.core.messages import Message
from quarters.core.sound import Clip
from quarters.libraries.assets import clip_from_file, clip_from_samples
from quarters.libraries.current import session
from quarters.libraries.standard.sound_files import PlayedSound, clip_named

SND_SYNC, SND_ASYNC, SND_NODEFAULT, SND_MEMORY, SND_LOOP, SND_NOSTOP = 0, 1, 2, 4, 8, 16
SND_PURGE, SND_APPLICATION, SND_NOWAIT, SND_ALIAS, SND_FILENAME = 64, 128, 8192, 65536, 131072
MB_OK, MB_ICONHAND, MB_ICONQUESTION, MB_ICONEXCLAMATION, MB_ICONASTERISK = 0, 16, 32, 48, 64
MB_ICONERROR, MB_ICONSTOP, MB_ICONWARNING, MB_ICONINFORMATION = 16, 16, 48, 64
__all__ = ["Beep", "MessageBeep", "PlaySound"]
__all__ += [name for name in globals() if name.startswith(("SND_", "MB_"))]

_RATE = 22050
_FADE = 100  # samples, so that a tone does not click
_latest: PlayedSound | None = None  # PlaySound has one voice


@lru_cache(maxsize=64)
def _tone(frequency: int, milliseconds: int) -> Clip:
    length, step = max(1, _RATE * milliseconds // 1000), math.tau * frequency / _RATE
    peak = 9000 * (frequency < _RATE / 2)
    samples = (
        peak * min(1, at / _FADE, (length - at) / _FADE) * math.sin(at * step)
        for at in range(length)
    )
    return clip_from_samples(array("h", map(int, samples)).tobytes(), 2, _RATE)


def Beep(frequency: int, duration: int) -> None:
    if not 37 <= frequency <= 32767:
        raise ValueError("frequency must be in 37 thru 32767")
    PlayedSound(_tone(int(frequency), int(duration))).wait()


def MessageBeep(type: int = MB_OK) -> None:
    PlayedSound(_tone(660, 150))


def PlaySound(sound: str | bytes | None, flags: int) -> None:
    global _latest
    if _latest and _latest.is_alive() and flags & SND_NOSTOP:
        raise RuntimeError("Failed to play sound")
    if _latest:
        _latest.stop()
    if sound is None or flags & SND_PURGE:
        return
    is_async = bool(flags & SND_ASYNC)
    _latest = PlayedSound(_clip_for(sound, flags), loop=is_async and bool(flags & SND_LOOP))
    if not is_async:
        _latest.wait()


def _clip_for(sound: str | bytes, flags: int) -> Clip:
    if isinstance(sound, bytes):
        try:
            return clip_from_file(sound, "The sound")
        except ValueError as fault:
            raise RuntimeError(f"Failed to play sound. {fault}") from None
    for name in (sound, f"{sound}.wav"):
        try:
            return clip_named(name)
        except (OSError, ValueError):
            continue
    if flags & SND_NODEFAULT:
        raise RuntimeError("Failed to play sound")
    if not str(sound).startswith(("System", "*")):
        session.say(
            Message("{name} could not be loaded. The program goes on without it.", name=sound)
        )
    return _tone(660, 150)  # Windows plays its default sound
