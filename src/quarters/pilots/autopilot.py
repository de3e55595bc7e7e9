"""Lets a pilot play a live run, by adding its key presses to the player's."""

import sys
from collections.abc import Mapping, Sequence
from typing import Any

from quarters.core.commands import Command
from quarters.core.events import Event
from quarters.core.host import Chrome, Host, Question, Stream
from quarters.core.messages import InputError
from quarters.pilots.instruments import Instruments
from quarters.pilots.key_presser import KeyPresser
from quarters.pilots.pilot import Pilot
from quarters.project.manifest import piloting_of

# At first the program has not made all the things that the expressions name.
FRAMES_TO_GET_READY = 300


class Autopilot:
    """A host that wraps the real one, and asks a pilot which keys to press.

    It only reads the program's variables and presses keys, so a recording replays without it.
    """

    def __init__(self, pilot: Pilot, files: Mapping[str, bytes], language: str) -> None:
        self._piloting = piloting_of(files)
        self._policy = pilot.policy(self._piloting)
        self._language = language
        self._queued: list[Event] = []
        self._keys = KeyPresser(self._piloting, self._queued.extend)
        self._instruments: Instruments | None = None
        self._played = 0  # frames of this round
        self._waited = 0  # frames since the last
        self._has_complained = False
        self._keys.ask_for_round(0)

    def before(self, host: Host) -> Host:
        self._host = host
        return self

    def frame_ended(self, number: int, now: int, idle: bool) -> None:
        if self._instruments is None:
            program = vars(sys.modules["__main__"])
            self._instruments = Instruments(self._piloting, program, sys._getframe)
        try:
            is_playing = self._play(self._instruments)
        except InputError as error:
            is_playing = False
            if self._waited == FRAMES_TO_GET_READY and not self._has_complained:
                self._has_complained = True
                self._host.write("notice", error.message.text(self._language) + "\n")
        if is_playing:
            self._played, self._waited = self._played + 1, 0
        else:
            self._keys.ask_for_round(self._waited)
            self._played, self._waited = 0, self._waited + 1
        self._host.frame_ended(number, now, idle and not is_playing and self._waited > 1)

    def _play(self, instruments: Instruments) -> bool:
        if instruments.has_ended():
            return False
        if self._played % self._piloting.every == 0:
            self._keys.hold(instruments.keys(self._policy(instruments.read()[2])))
        return True

    def events(self, frame: int, now: int) -> Sequence[Event]:
        events = [*self._host.events(frame, now), *self._queued]
        self._queued.clear()
        return events

    def present(self, drawing: list[Command], sounds: list[Command]) -> None:
        self._host.present(drawing, sounds)

    def decorate(self, chrome: Chrome) -> None:
        self._host.decorate(chrome)

    def wait(self, until: int) -> None:
        self._host.wait(until)

    def ask(self, question: Question) -> Any:
        return self._host.ask(question)

    def write(self, stream: Stream, text: str) -> None:
        self._host.write(stream, text)
