"""All that a host told a run, so that the run can be had again."""

import hashlib
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from quarters.core.commands import Command
from quarters.core.events import Event
from quarters.core.host import Chrome, Host, Question, Stream


class Arrival(NamedTuple):
    frame: int  # how many frames had ended
    delay: int  # ticks since the last of them
    event: Event


@dataclass
class Recording:
    """Events are kept by frame and answers by question, so that edited code can still use them."""

    arrivals: list[Arrival] = field(default_factory=list)
    answers: dict[Question, list[Any]] = field(default_factory=dict)


def _key(question: Question) -> Question:
    details = (
        hashlib.sha256(detail).hexdigest() if isinstance(detail, bytes) else detail
        for detail in question.details
    )
    return Question(question.kind, tuple(details))


class _Relay:
    """A host in front of another."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._frame_ended_at = 0

    def present(self, drawing: list[Command], sounds: list[Command]) -> None:
        self._host.present(drawing, sounds)

    def decorate(self, chrome: Chrome) -> None:
        self._host.decorate(chrome)

    def frame_ended(self, number: int, now: int, idle: bool) -> None:
        self._frame_ended_at = now
        self._host.frame_ended(number, now, idle)

    def wait(self, until: int) -> None:
        self._host.wait(until)

    def write(self, stream: Stream, text: str) -> None:
        self._host.write(stream, text)


class Recorder(_Relay):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.recording = Recording()

    def events(self, frame: int, now: int) -> Sequence[Event]:
        events = self._host.events(frame, now)
        delay = now - self._frame_ended_at
        self.recording.arrivals += [Arrival(frame, delay, event) for event in events]
        return events

    def ask(self, question: Question) -> Any:
        answer = self._host.ask(question)
        if question.kind != "bundled":
            self.recording.answers.setdefault(_key(question), []).append(answer)
        return answer


class Replayer(_Relay):
    """Plays a recording. What the recording cannot answer, and input after its end, is live."""

    def __init__(self, host: Host, recording: Recording) -> None:
        super().__init__(host)
        self._arrivals = deque(recording.arrivals)
        self._answers = {key: deque(answers) for key, answers in recording.answers.items()}

    def events(self, frame: int, now: int) -> Sequence[Event]:
        live = self._host.events(frame, now)
        if not self._arrivals:
            return live
        events = []
        while self._arrivals and self._arrivals[0][:2] <= (frame, now - self._frame_ended_at):
            events.append(self._arrivals.popleft().event)
        return events

    def ask(self, question: Question) -> Any:
        answers = self._answers.get(_key(question))
        return answers.popleft() if answers else self._host.ask(question)
