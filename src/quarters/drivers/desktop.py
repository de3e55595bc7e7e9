"""Plays a run to its end on the desktop: headless or in a window."""

from __future__ import annotations

import math
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from quarters.core.clock import SECOND
from quarters.core.events import Event
from quarters.core.host import Stop, Stream
from quarters.core.settings import Settings
from quarters.hosts.headless import HeadlessHost
from quarters.hosts.native import NativeViewer
from quarters.project.project import Project, open_project
from quarters.runtime.limits.runaway_loops import memory_since_now
from quarters.runtime.limits.watchdog import PATIENCE, Watchdog, interrupt, out_of_time, stalled
from quarters.runtime.run import Outcome, Run

if TYPE_CHECKING:
    from quarters.hosts.window.host import WindowHost
    from quarters.pilots.autopilot import Autopilot
    from quarters.recordings.recorder import Recorder
    from quarters.runtime.limits.kill_stuck_process import StuckProcessKiller

TIME_TO_SAVE = 0.3  # seconds between the window's "quit" event and the stop
TIME_TO_END = 1.0  # after that, the program is abandoned


class Ending(NamedTuple):
    """How a run on the desktop ended, for the command that started it."""

    outcome: Outcome
    screenshot: Callable[[], Any]
    abandoned: bool = False  # its thread still runs, so the process must not wait for it
    interrupted: bool = False  # by the player


def terminal() -> Callable[[Stream, str], None]:
    out, err = sys.stdout, sys.stderr

    def write(stream: Stream, text: str) -> None:
        file = out if stream == "out" else err
        file.write(text)
        file.flush()

    return write


def play_headless(
    project: Project,
    settings: Settings,
    timeout: float | None,
    recorder: Recorder | None = None,
    pilot: Autopilot | None = None,
) -> Ending:
    host = HeadlessHost(NativeViewer(), terminal())
    if not timeout:
        return play_on(host, project, settings, None, recorder, pilot)
    from quarters.runtime.limits.kill_stuck_process import StuckProcessKiller

    with closing(StuckProcessKiller(project, timeout)) as killer:
        return play_on(host, project, settings, timeout, recorder, pilot, killer)


def play_on(
    host: HeadlessHost,
    project: Project,
    settings: Settings,
    timeout: float | None,
    recorder: Recorder | None = None,
    pilot: Autopilot | None = None,
    killer: StuckProcessKiller | None = None,
) -> Ending:
    run = (recorder.load if recorder else Run)(
        project, settings, pilot.before(host) if pilot else host
    )
    run.runaway_detector.memory = memory_since_now()
    if not pilot:  # it keeps none, so that the same seed gives the same run
        _choose_pace(run, recorder, None, lambda pace: None)
    if settings.last_frame is not None:
        host.frame_goal = settings.last_frame
    elif settings.last_tick is None:
        host.on_idle = run.stop  # no input will ever come

    def on_timeout() -> None:
        run.stop(out_of_time(timeout) if timeout else stalled(PATIENCE))
        if killer:
            killer.grant_time_to_end()

    watchdog = Watchdog(lambda: None if timeout else host.progress, on_timeout, run.look)
    if killer:
        killer.arm(run.session)
    outcome = None
    with suppress(Stop, KeyboardInterrupt):
        watchdog.arm(timeout or PATIENCE)
        try:
            outcome = run.play()
        finally:
            watchdog.disarm()
    if outcome is None:
        run.stop()
    return Ending(outcome or Outcome(), host.screenshot, interrupted=outcome is None)


def _choose_pace(
    run: Run, recorder: Recorder | None, kept: int | None, on_found: Callable[[int], None]
) -> None:
    def use(pace: int) -> None:
        run.session.frame_cost = SECOND // pace
        on_found(pace)

    recorder.choose_pace(kept, on_found) if recorder else run.choose_pace(kept, use)


def _at_home(project: Project, is_piloted: bool) -> Project:
    """One of our own games plays in a folder of the user's, where its high score can stay."""
    if not project.game:
        return project
    if is_piloted:  # its high score is not the player's
        return replace(project, origin=None)
    import platformdirs

    home = platformdirs.user_data_path("quarters", appauthor=False) / "games" / project.game
    try:
        project.write_to(home)
    except OSError:
        return replace(project, origin=None)
    return open_project(home)


def play_in_window(
    project: Project,
    settings: Settings,
    timeout: float | None,
    recorder: Recorder | None = None,
    pilot: Autopilot | None = None,
) -> Ending:
    from quarters.drivers.kept_pace import kept_pace, note_pace
    from quarters.hosts.window.display import require_display
    from quarters.hosts.window.host import WindowHost
    from quarters.hosts.window.shell import Shell

    require_display()
    host = WindowHost(terminal(), sys.stdin)
    piloted = pilot.before(host) if pilot else host
    run = (recorder.load if recorder else Run)(
        _at_home(project, bool(pilot)), settings, piloted, in_place=True
    )
    run.runaway_detector.memory = memory_since_now()
    if not pilot:
        _choose_pace(run, recorder, kept_pace(project), partial(note_pace, project))
    shell = Shell(host, settings.language)
    outcomes: list[Outcome] = []
    interrupts: list[object] = []

    def play() -> None:
        with suppress(Stop, KeyboardInterrupt):
            outcomes.append(run.execute())

    def close(*signal_details: object) -> None:
        shell.wants_to_close = True
        interrupts.append(signal_details)

    thread = threading.Thread(target=play, name="MainThread", daemon=True)
    deadline = time.monotonic() + (timeout or math.inf)
    earlier_handler = signal.signal(signal.SIGINT, close)
    run.surroundings.enter()
    try:
        thread.start()
        while thread.is_alive() and time.monotonic() < deadline:
            shell.turn()
            if run.look(sys._current_frames().get(thread.ident or 0)):
                break
            if shell.wants_to_close:
                if not _asks_before_closing(host, thread) or interrupts:
                    break
                shell.wants_to_close = False
        if thread.is_alive() and thread.ident:
            run.stop(out_of_time(timeout) if timeout and not shell.wants_to_close else None)
            host.aborted.set()
            interrupt(thread.ident)
            thread.join(TIME_TO_END)
        shell.viewer.paint(host.take()[0])
    finally:
        run.flush_files()  # a program that is abandoned never gets to that
        run.surroundings.leave()
        signal.signal(signal.SIGINT, earlier_handler)
    # Many programs stumble on their way out, drawing after pygame.quit(). The player is done.
    outcome = outcomes[0] if outcomes and not shell.wants_to_close else Outcome()
    if shell.wants_to_close:
        run.stop()  # so a recording ends where the player left
    return Ending(outcome, shell.viewer.screenshot, thread.is_alive(), shell.wants_to_close)


def _asks_before_closing(host: WindowHost, thread: threading.Thread) -> bool:
    """Tells the program, and lets it save. It may ask first, unless a dialog was open already."""
    may_ask, deadline = not host.chrome.wants_reply, time.monotonic() + TIME_TO_SAVE
    host.unread.append(Event("quit"))
    while thread.is_alive() and time.monotonic() < deadline:
        if may_ask and host.chrome.wants_reply:
            return True
        thread.join(0.01)
    return False


def abandon(status: int) -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)
