"""Within the sandbox, the host of a replay whose picture is painted outside."""

from collections.abc import Sequence
from typing import Any

from quarters.core.backlog import Backlog
from quarters.core.commands import Command
from quarters.core.events import Event
from quarters.core.host import Chrome, Question, Stream
from quarters.hosts.browser.link import Link
from quarters.hosts.browser.viewer import PageViewer
from quarters.hosts.sound_length import sound_length


class ForwardingHost:
    """Posts each call to `drivers/sandbox/replaying.py`, which makes it on a real host.

    Up to the tick `shown_from` it sends only what must be painted, and no wait. A camera that
    takes a picture `every` so many ticks from then on gets just those waits, and no sound.
    """

    def __init__(self, link: Link, shown_from: float, every: int) -> None:
        self._link, self._due, self._every = link, shown_from, every
        self._is_heard = not (shown_from or every)
        self._viewer = PageViewer(link)
        self._backlog = Backlog()
        self._frame = 0
        self.progress = 0

    def present(self, drawing: list[Command], sounds: list[Command]) -> None:
        self._backlog.extend(drawing)
        if sounds and self._is_heard:
            self._link.post_commands("sound", sounds)
        if self._backlog.overgrown:
            self.flush()

    def decorate(self, chrome: Chrome) -> None:
        self._link.post("chrome", title=chrome.title, controls=chrome.controls)

    def frame_ended(self, number: int, now: int, idle: bool) -> None:
        self._frame = number
        self.progress += 1

    def wait(self, until: int) -> None:
        self.progress += 1
        if until > self._due:
            self._due += self._every and -((self._due - until) // self._every) * self._every
            self.flush()
            self._link.post("wait", until=until, frame=self._frame)

    def events(self, frame: int, now: int) -> Sequence[Event]:
        return ()

    def ask(self, question: Question) -> Any:
        kind, details = question
        if kind == "sound":
            return sound_length(*details)
        if kind == "pixels":
            self.flush()
        return getattr(self._viewer, kind)(*details)

    def write(self, stream: Stream, text: str) -> None:
        self._link.post("write", stream=stream, text=text)

    def flush(self) -> None:
        if self._backlog:
            self._viewer.paint(self._backlog.take())
