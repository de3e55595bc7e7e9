"""The `Host` protocol, which is a run's only connection to the screen, input and time."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

from quarters.core.commands import Command
from quarters.core.events import Event

Stream = Literal["out", "err", "notice", "hint"]


class Stop(BaseException):
    """Ends a run from outside. The loader sees to it that a program cannot swallow this."""


class Control(NamedTuple):
    """A widget beside the picture, or one in it that a check can use."""

    kind: Literal["label", "button", "entry", "field"]  # the last is only found in the picture
    caption: str
    value: str = ""


class Typing(NamedTuple):
    """Where the picture takes text. Each box is its left, top, right and bottom."""

    fields: tuple[tuple[int, int, int, int], ...] = ()  # a tap on one brings up a keyboard
    caret: tuple[int, int, int, int] | None = None  # while there is one, input methods are on
    selection: str = ""  # what the keys for copying take
    tabs: tuple[bool, bool] = (False, False)  # whether it has a use for Shift+Tab, and for Tab


class Chrome(NamedTuple):
    """What a host shows around the picture: the title, the controls and the pointer."""

    title: str = "Quarters"
    controls: tuple[Control, ...] = ()
    cursor: str = "default"  # the pointer over the picture, by its name in CSS; "none" hides it
    typing: Typing = Typing()
    has_right_click: bool = False  # which a long touch then stands for
    minds_closing: bool = False  # it may open a dialog when it is told to quit
    wants_reply: bool = False  # a dialog in the picture takes what `Game.answer` has queued


class Question(NamedTuple):
    """Something that only the host knows.

    kind       details                        answer
    image      a file's bytes                 width, height, whether it is opaque; None if damaged
    pixels     surface, x, y, width, height   RGBA bytes
    sound      a file's bytes                 its length in seconds; None if damaged
    url        address                        its bytes, or None
    prompt     title, text                    the reply; None for Cancel
    input      text, perhaps "hidden"         a line from the console; None for its end
    waited     how many lines came before     the ticks that the last line took; False for none
    typed      the tick, and those of input   the same without waiting; False while there is none
    bundled    path                           the bytes of one of Quarters' own files, or None
    """

    kind: Literal[
        "image", "pixels", "sound", "url", "prompt", "input", "typed", "waited", "bundled"
    ]
    details: tuple[Any, ...]


class Host(Protocol):
    """What a run needs of the place where it happens.

    There is a headless host, one for a window and one for the browser. `Recorder` and `Autopilot`
    are hosts that wrap another.
    """

    def present(self, drawing: list[Command], sounds: list[Command]) -> None:
        """Take over the commands made since the last call."""

    def decorate(self, chrome: Chrome) -> None:
        """Show a new title or new controls."""

    def frame_ended(self, number: int, now: int, idle: bool) -> None:
        """A frame is complete. If it is idle, nothing more happens without input."""

    def wait(self, until: int) -> None:
        """Return when game time may reach this tick."""

    def events(self, frame: int, now: int) -> Sequence[Event]:
        """The input that has arrived since the last call."""

    def ask(self, question: Question) -> Any:
        """Answer as Question describes."""

    def write(self, stream: Stream, text: str) -> None:
        """Show the program's output, or Quarters' own words."""
