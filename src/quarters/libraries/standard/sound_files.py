"""Sounds that are played by their files' names."""

import os
from functools import lru_cache
from weakref import WeakSet

from quarters.core.clock import ticks
from quarters.core.sound import FOREVER, Clip, Voice
from quarters.core.threads import Thread
from quarters.libraries.assets import Name, clip_from_file, read_asset
from quarters.libraries.current import session

# By the bytes, because a program may write a new sound under the same name.
_clip = lru_cache(maxsize=64)(clip_from_file)
_spared: WeakSet[Thread] = WeakSet()  # in a browser where threads cannot wait


def clip_named(name: Name) -> Clip:
    return _clip(read_asset(name), os.fspath(name))


class PlayedSound:
    """A sound that has been started."""

    def __init__(self, clip: Clip, volume: float = 1, loop: bool = False) -> None:
        self._voice = Voice(clip, volume, repeats=FOREVER if loop else 0)
        self._voice.play()

    def is_alive(self) -> bool:
        session.now()
        return self._voice.playing

    def stop(self) -> None:
        self._voice.stop()

    def wait(self) -> None:
        threads, me = session.threads, session.threads.current
        # Most threads are there only so that a sound does not hold the game up.
        if me is not threads.main and not me.stack and me not in _spared:
            _spared.add(me)
            return
        try:
            while self._voice.playing:
                seconds = self._voice.clip.seconds
                session.rest()
                session.sleep_until(
                    session.clock.now + 1 + ticks(seconds - self._voice.position % seconds)
                )
        finally:
            if me.is_cancelled:
                self.stop()
