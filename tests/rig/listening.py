"""What a headless game would have let its player hear."""

from quarters.core import commands as op
from quarters.core.clock import SECOND
from quarters.core.settings import Settings
from quarters.drivers.game import Game
from quarters.project.project import open_project


class _Ear:
    def __init__(self, host, heard):
        self._host, self._heard, self._now, self._clips = host, heard, 0, set()

    def __getattr__(self, name):
        return getattr(self._host, name)

    def wait(self, until):
        self._host.wait(until)
        self._now = until

    def present(self, drawing, sounds):
        for code, number, *fields in sounds:
            if code in (op.CLIP_LOAD, op.CLIP_FREE):
                self._clips ^= {number}
            elif code in (op.PLAY, op.STOP):
                assert code == op.STOP or fields[0] in self._clips
                self._heard.append((round(self._now / SECOND, 2), "play" if fields else "stop"))
        self._host.present(drawing, sounds)


def listen(path, seconds):
    """The game's lines of output, and when a sound began or was stopped."""
    heard = []
    with Game(open_project(path), Settings(), relay=lambda host: _Ear(host, heard)) as game:
        game.wait(seconds)
    return game.output.splitlines(), heard
