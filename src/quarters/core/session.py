"""One run, as the libraries see it."""

import math
import sys
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn, Protocol

from quarters.core.chance import Chance
from quarters.core.clock import REFRESH, SECOND, Clock, ticks
from quarters.core.commands import SCREEN, Command
from quarters.core.events import Event, InputState
from quarters.core.host import Chrome, Control, Host, Question, Stop
from quarters.core.messages import Message
from quarters.core.picture import Picture
from quarters.core.settings import Settings
from quarters.core.sound import Mixer
from quarters.core.tasks import Tasks
from quarters.core.threads import Threads
from quarters.core.timers import Timers

REVIEW_EVERY = SECOND
# Within a review's time, a game's loop draws in at least this many turns.
UNSHOWN_TURNS = 5
LOOK_FOR_A_LINE_EVERY = SECOND // 20
NO_MORE_INPUT = "EOF when reading a line"  # the text of Python's own EOFError from input()


class Suspect(Protocol):
    """The function by which a library reports a sign of a mistake that raises no error."""

    def __call__(self, symptom: str, *facts: Any, about: str = "") -> None:
        """Report one of the symptoms of explain/hints.py or of a library's mistakes.py.

        It counts only if the source holds the word `about`.
        """


def places_from(frame: FrameType | None) -> list[tuple[str, int]]:
    """The file and line of a running frame, and of its callers."""
    places = []
    while frame:
        places.append((frame.f_code.co_filename, frame.f_lineno or 1))
        frame = frame.f_back
    return places


class Session:
    """The clock, input, chance, picture and sound of one run, and its way to the host.

    `Run` makes one, and the libraries import it as `quarters.libraries.current.session`.
    """

    def __init__(self, host: Host, settings: Settings, folder: Path) -> None:
        self.host = host
        self.settings = settings
        self.folder = folder
        self.clock = Clock()
        self.chance = Chance(settings.seed, settings.draws)
        self.input = InputState()
        self.picture = Picture()
        self.mixer = Mixer(self.clock)
        self.tasks = Tasks(self.sleep_until)
        self.threads = Threads(self.clock, self._pass_time)
        self.threads.may_switch = lambda: not self.is_waiting
        self.frame_cost = settings.frame_cost or REFRESH
        self.chrome = Chrome()
        self.painted_controls: Callable[[], Sequence[Control]] = tuple
        # Hears what a check would do with those in the place of a player's event, if anything.
        self.on_meaning: Callable[[Event, Event | None], None] | None = None
        self.asset_names: dict[int, str] = {}  # by the hash of a picture's or a sound's bytes
        self.libraries_used: list[str] = []  # their folders' names
        # What checks and the Watch panel find under a name that is no global of the program's.
        self.implied_variables: dict[str, object] = {}
        self.frame = 0
        self.frame_ended_at = 0
        self.stopping = False
        self.after_main: list[Callable[[], None]] = []  # event loops that outlive the last line
        self.on_rest: list[Callable[[], None]] = []  # these show what is drawn but not yet shown
        # These fire as time passes, whichever library lets it pass.
        self.background_timers = Timers()
        self.before_exit: list[Callable[[], None]] = []  # these wait for threads
        self.at_exit: list[Callable[[], None]] = []  # after all else, however the program ends
        self.variables_before: dict[str, str | None] = {}  # of the environment, that it has changed
        self.is_closed = False  # the program has closed its window
        self.dead_addresses: dict[str, None] = {}  # of pictures and sounds that it has asked for
        # Gets the drawing of a pass that had no wait, once in a frame.
        self.on_unpaced: Callable[[list[Command]], None] | None = None
        self.suspect: Suspect = lambda symptom, *facts, about="": None
        # Takes a file's name, a line and words about it, for an editor, while the run goes on.
        self.mark_line: Callable[[str, int, str], None] = lambda name, line, what: None
        self.replies = 0  # how often the player has answered a question
        self.on_review: list[Callable[[], None]] = []  # these look for symptoms now and then
        self.is_waiting = False  # for the host
        self._review_at = REVIEW_EVERY
        self._shows = 0  # at the latest review
        self._unshown_turns = -1  # of drawing; they are counted after a review without a show
        self._was_idle = False
        self._passed_at = self._drawn_before_pass = 0
        self._is_asking = False
        self._synced_at = 0
        self._polled_at = (-1, -1)
        self._said: set[str] = set()
        self._thread = threading.get_ident()

    # Time

    def now(self) -> int:
        """The clock as the program reads it."""
        self.clock.charge_read()
        self._keep_in_step()
        return self.clock.now

    def spend(self, cost: int) -> None:
        """Let time pass for work, which does not count as waiting."""
        self.clock.now += cost
        self._keep_in_step()

    def sleep(self, seconds: float) -> None:
        if seconds > 0:
            self.rest()
            self.sleep_until(self.clock.now + max(1, ticks(seconds)))
        else:
            self.now()

    def rest(self) -> None:
        """The program is about to sleep, to ask or to end."""
        for show in self.on_rest:
            show()
        self.flush()

    def sleep_until(self, moment: int) -> None:
        threads = self.threads
        me = threads.current
        me.has_waited = True
        while threads.others:
            self.check_stop()
            threads.block(moment)
            if self.clock.now >= moment:
                break
        if me is threads.main:
            self._pass_time(moment)

    def wait_until_woken(self, is_done: Callable[[], object], seconds: float | None) -> None:
        """For a lock or the like. Whoever brings it about must wake this thread."""
        threads, began = self.threads, self.clock.now
        until = math.inf if seconds is None else began + ticks(seconds)
        self.check_stop()
        threads.block(began)
        if not is_done() and self.clock.now < until:
            self.rest()
        while not is_done() and self.clock.now < until:
            threads.block(until)
        threads.current.has_waited |= self.clock.now > began

    def _pass_time(self, moment: int) -> None:
        while (due := self.background_timers.next_due()) is not None and due <= moment:
            self._sync(max(due, self.clock.now))
            self.clock.advance_to(due)
            self.background_timers.fire_due(due)
        self._sync(max(moment, self.clock.now))
        self.clock.advance_to(moment)

    def _pay_for_pass(self) -> bool:
        """A pass without a wait costs time. False if it is too soon for another frame."""
        due = max(self._passed_at, self.frame_ended_at) + self.frame_cost
        if self.frame_ended_at + REFRESH - max(due, self.clock.now) > self.frame_cost // 2:
            self.clock.advance_to(due)
            self.picture.show()  # it may be the last before a long wait
            self._passed_at, self._drawn_before_pass = self.clock.now, len(self.picture.pending)
            return False
        if self.on_unpaced and due > self.clock.now:
            self.on_unpaced(self.picture.pending[self._drawn_before_pass :])
        self.sleep_until(due)
        return True

    def end_frame(self, idle: bool = False) -> None:
        me = self.threads.current
        if not (me.has_waited or self._pay_for_pass()):
            return
        self.picture.show()
        self.frame += 1
        self.frame_ended_at = self.clock.now
        me.has_waited = False
        self.input.forget_taps()
        self.flush()
        if idle and not self._was_idle:
            self._was_idle = True
            self.review()
        self.is_waiting = True
        if me is self.threads.main:
            self.host.frame_ended(self.frame, self.clock.now, idle)
        else:
            self.threads.on_main(partial(self.host.frame_ended, self.frame, self.clock.now, idle))
        self.is_waiting = False
        if self.frame == self.settings.last_frame:
            self.stopping = True
        self.check_stop()

    def skip_frame(self, period: int) -> None:
        """Count a frame that is neither shown nor waited for, and that the host never hears of."""
        self.frame += 1
        self.frame_ended_at = self._synced_at = self.frame_ended_at + period
        self.clock.advance_to(self.frame_ended_at)
        self.input.forget_taps()

    def _keep_in_step(self) -> None:
        if self.clock.now - self._synced_at >= REFRESH // 2:
            threads = self.threads
            threads.on_main(partial(self._sync, self.clock.now))
            if threads.others and threads.new_stack:
                threads.block(self.clock.now)
            self.background_timers.fire_due(self.clock.now)
            if self.clock.now - self.frame_ended_at > 60 * REFRESH:
                self.input.forget_taps()

    def _sync(self, moment: int) -> None:
        if threading.get_ident() != self._thread:
            raise RuntimeError(
                "Quarters cannot wait or draw on a thread that a package has started."
            )
        self.check_stop()
        if self.clock.now >= self._review_at:
            self._review_in_time()
        self.flush()
        last = self.settings.last_tick
        if last is not None and moment > last:
            moment, self.stopping = last, True
        self._synced_at = moment
        self.is_waiting = True
        self.host.wait(moment)
        self.is_waiting = False
        self.check_stop()

    def adopt_thread(self) -> None:
        self._thread = threading.get_ident()

    def quit(self) -> NoReturn:
        self.stopping = True
        raise Stop

    def check_stop(self) -> None:
        if self.stopping:
            raise Stop

    # Input

    def poll(self) -> Sequence[Event]:
        """New input, for a program that asks by itself."""
        self.clock.charge_read()
        self._keep_in_step()
        return self.take_events()

    def take_events(self) -> Sequence[Event]:
        # Input arrives once for each frame and tick, so those two name its place in a replay.
        stamp = (self.frame, self.clock.now)
        if stamp == self._polled_at:
            return ()
        self._polled_at = stamp
        events = self.host.events(*stamp)
        for event in events:
            self.input.apply(event)
        return events

    # The host

    def flush(self) -> None:
        if self.picture.pending or self.mixer.pending:
            if self._unshown_turns >= 0:
                self._unshown_turns += any(each[1] == SCREEN for each in self.picture.pending)
            self._drawn_before_pass = 0
            self.host.present(self.picture.take(), self.mixer.take())

    def ask(self, kind: Any, *details: object) -> Any:
        self.check_stop()
        self.flush()
        self.is_waiting = True
        answer = self.host.ask(Question(kind, details))
        self.is_waiting = False
        return answer

    def prompt(self, title: str, text: str) -> str | None:
        self.rest()
        reply: str | None = self.ask("prompt", title, text)
        self.replies += 1
        return reply

    def read_line(self, prompt: str = "", is_hidden: bool = False) -> str | None:
        self.rest()
        details = (prompt, "hidden") if is_hidden else (prompt,)
        is_alone = not (self.threads.others and self.threads.new_stack)
        line: str | None = self.ask("input", *details) if is_alone else self._await_line(details)
        if is_alone and (waited := self.ask("waited", self.replies)):  # a program may time it
            self.sleep_until(self.clock.now + waited)
        self.replies += line is not None
        return line

    def _await_line(self, details: tuple[str, ...]) -> Any:
        """The other threads go on while the player types, as a countdown must."""
        while self._is_asking:
            self.sleep_until(self.clock.now + LOOK_FOR_A_LINE_EVERY)
        self._is_asking = True
        try:
            while (line := self.ask("typed", self.clock.now, *details)) is False:
                self.sleep_until(self.clock.now + LOOK_FOR_A_LINE_EVERY)
        finally:
            self._is_asking = False
        return line

    def decorate(self, **changes: Any) -> None:
        chrome = self.chrome._replace(**changes)
        if chrome != self.chrome:
            self.chrome = chrome
            self.host.decorate(chrome)

    # The learner

    def review(self) -> None:
        for look in self.on_review:
            look()

    def _review_in_time(self) -> None:
        self._review_at = self.clock.now + REVIEW_EVERY
        self.review()
        if self.picture.shows != self._shows:
            self._shows, self._unshown_turns = self.picture.shows, -1
        elif self._unshown_turns >= UNSHOWN_TURNS:
            self._unshown_turns = -1
            self.suspect("not_shown", places_from(sys._getframe()))
        else:
            self._unshown_turns = 0

    def say(self, message: Message) -> None:
        """Tell the learner something, once."""
        text = message.text(self.settings.language)
        if text not in self._said:
            self._said.add(text)
            self.host.write("notice", text + "\n")
