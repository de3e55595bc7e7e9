"""A host without a display, a network or any waiting."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from quarters.core.commands import CLIP_FREE, CLIP_LOAD, PLAY, Command
from quarters.core.events import Event
from quarters.core.host import Chrome, Question, Stream
from quarters.hosts.deferred_drawing import DeferredDrawing
from quarters.hosts.sound_length import sound_length
from quarters.hosts.viewer import Viewer

MOST_SOUNDS = 10_000


class HeadlessHost:
    """The `Host` of `Game` and of `--headless`.

    It lets the program run until a given frame or time is reached, and then calls `pause`.
    """

    def __init__(self, viewer: Viewer, write: Callable[[Stream, str], None]) -> None:
        self._viewer = viewer
        self._write = write
        self._clips: dict[int, int] = {}
        self.drawing = DeferredDrawing(viewer)
        self.played: deque[int] = deque(maxlen=MOST_SOUNDS)  # the hashes of their files
        self.chrome = Chrome()
        self.queued: list[Event] = []
        self.replies: deque[str] = deque()
        self.frame_goal: float = math.inf
        self.time_goal: float = math.inf
        self.paused_at = 0  # a pause may fall in the middle of a wait
        self.progress = 0  # grows while the run gets nearer to its goal
        self.pause: Callable[[], None] = lambda: None
        self.on_prompt: Callable[[str], None] = lambda prompt: None  # which `input` has printed
        self.on_frame: Callable[[int], object] = lambda number: None
        self.on_idle: Callable[[], None] = lambda: None

    def present(self, drawing: list[Command], sounds: list[Command]) -> None:
        self.drawing.extend(drawing)
        for command in sounds:
            if command[0] == CLIP_LOAD:
                self._clips[command[1]] = hash(command[2])
            elif command[0] == CLIP_FREE:
                self._clips.pop(command[1], None)
            elif command[0] == PLAY:
                self.played.append(self._clips.get(command[2], 0))

    def decorate(self, chrome: Chrome) -> None:
        self.chrome = chrome

    def frame_ended(self, number: int, now: int, idle: bool) -> None:
        self.progress += 1
        self.on_frame(number)
        if idle:
            self.on_idle()
        if number >= self.frame_goal:
            self.pause()

    def wait(self, until: int) -> None:
        if self.frame_goal == math.inf:
            self.progress += 1
        while until > self.time_goal:
            self.paused_at = int(self.time_goal)
            self.pause()

    def events(self, frame: int, now: int) -> Sequence[Event]:
        events, self.queued = self.queued, []
        if self.chrome.wants_reply and self.replies and not events:  # those may end the dialog
            events = [Event("entry", text=self.replies.popleft(), number=-1)]
        return events

    def ask(self, question: Question) -> Any:
        kind, details = question
        match kind:
            case "url":
                return None
            case "waited":
                return False
            case "typed" if not self.replies:
                return False
            case "prompt" | "input" | "typed":
                if kind != "prompt":
                    self.on_prompt(details[kind == "typed"])
                return self.replies.popleft() if self.replies else None
            case "sound":
                return sound_length(*details)
            case "pixels":
                self.drawing.paint()
        return getattr(self._viewer, kind)(*details)

    def write(self, stream: Stream, text: str) -> None:
        self._write(stream, text)

    def screenshot(self) -> Any:
        self.drawing.paint()
        return self._viewer.screenshot()

    def close(self) -> None:
        self._viewer.close()
