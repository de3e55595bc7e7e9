"""A pilot's only way into a game: the key events that a player would cause."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from quarters.core.events import Event
from quarters.core.keys import typed_by
from quarters.project.pilot_section import Piloting

START_AGAIN_AFTER = 10  # frames
Keys = tuple[str, ...]


class KeyPresser:
    """Turns a pilot's choice of keys into events, for `Autopilot` and for training."""

    def __init__(self, piloting: Piloting, send: Callable[[Sequence[Event]], None]) -> None:
        self._taps = piloting.taps
        self._start = piloting.start
        self._send = send
        self._held: Keys = ()

    def hold(self, keys: Keys) -> None:
        self._send(_change(self._held, keys, self._taps))
        self._held = keys

    def ask_for_round(self, frames_waited: int) -> None:
        """For every frame in which no round is in play."""
        self.hold(())
        if frames_waited % START_AGAIN_AFTER == 0:
            self.hold(self._start)


@lru_cache(maxsize=1024)
def _change(held: Keys, wanted: Keys, taps: Keys) -> Sequence[Event]:
    """A key that is down already stays down, unless it is one to be tapped."""
    staying = {key for key in held if key in wanted and key not in taps}
    return (
        *(Event("key up", key) for key in held if key not in staying),
        *(Event("key down", key, typed_by(key)) for key in wanted if key not in staying),
    )
