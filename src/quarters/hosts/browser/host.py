"""The host of a run that is played in the page."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from quarters.core.backlog import Backlog
from quarters.core.commands import Command
from quarters.core.events import Event
from quarters.core.host import Chrome, Question, Stream
from quarters.hosts.browser.link import Link
from quarters.hosts.browser.viewer import PageViewer
from quarters.hosts.keyboard import Keyboard
from quarters.hosts.pacing import Pacer
from quarters.hosts.sound_length import sound_length

# Beyond these, drawing waits in the backlog and printing waits for the page.
MOST_UNPAINTED = 3
MOST_UNWRITTEN = 100
LISTEN_EVERY = 0.008  # seconds, when the run is too late to wait


class BrowserHost:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._viewer = PageViewer(link)
        self._backlog = Backlog()
        self._pacer = Pacer()
        self._keyboard = Keyboard()
        self._listened_at = 0.0
        self.before_waiting: Callable[[], None] = lambda: None

    def present(self, drawing: list[Command], sounds: list[Command]) -> None:
        if sounds:
            self._link.post_commands("sound", sounds)
        self._backlog.extend(drawing)
        while self._backlog.overgrown and self._link.unconfirmed["draw"] >= MOST_UNPAINTED:
            self._link.receive(1)
        self._paint_if_ready()

    def decorate(self, chrome: Chrome) -> None:
        controls = [control._asdict() for control in chrome.controls]
        self._post_text("chrome", title=chrome.title, controls=controls)

    def frame_ended(self, number: int, now: int, idle: bool) -> None:
        self._viewer.frame = number

    def wait(self, until: int) -> None:
        self.before_waiting()
        while True:
            if self._link.speed != self._pacer.speed:
                self._pacer.change_speed(self._link.speed)
            delay = self._pacer.seconds_until(until)
            # The page's timers count whole milliseconds. Deadlines are absolute, so none is lost.
            if delay < 0.001 and time.perf_counter() - self._listened_at < LISTEN_EVERY:
                return
            self._link.receive(min(delay, 1))
            self._listened_at = time.perf_counter()
            self._paint_if_ready()

    def events(self, frame: int, now: int) -> Sequence[Event]:
        events: list[Event] = []
        while self._link.input:
            fields = self._link.input.popleft()
            match fields.pop("type"):
                case "press":
                    events += self._keyboard.press(**fields)
                case "release":
                    events += self._keyboard.release(**fields)
                case "blur":
                    events += self._keyboard.release_all()
                case "event":
                    events.append(Event(**fields))
        return events

    def ask(self, question: Question) -> Any:
        kind, details = question
        if kind == "sound":
            return sound_length(*details)
        self.finish()
        self.before_waiting()
        if kind == "url":
            return self._link.fetch("url", *details)
        if kind == "prompt":
            return self._link.ask("prompt", text=f"{details[0]}: {details[1]}")[0]
        if kind == "input":
            return self._link.ask("input", text=details[0])[0]
        return getattr(self._viewer, kind)(*details)

    def write(self, stream: Stream, text: str) -> None:
        self._post_text("write", stream=stream, text=text)

    def finish(self) -> None:
        """Hand over all drawing, however busy the page is."""
        if self._backlog:
            self._viewer.paint(self._backlog.take())

    def _post_text(self, kind: str, **fields: Any) -> None:
        while self._link.unconfirmed["write"] >= MOST_UNWRITTEN:
            self._link.receive(1)
        self._link.post(kind, **fields)

    def _paint_if_ready(self) -> None:
        if self._link.unconfirmed["draw"] < MOST_UNPAINTED:
            self.finish()
