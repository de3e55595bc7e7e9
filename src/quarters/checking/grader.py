"""The process that runs the checks on one program after another. supervisor.py starts it."""

import faulthandler
import io
import os
import pickle
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from quarters.checking.judge import Verdict, judge
from quarters.checking.output_limit import OutputLimiter
from quarters.checking.player import Player
from quarters.checking.results import GradingTask, Result
from quarters.core.clock import SECOND
from quarters.core.host import Stop
from quarters.core.messages import InputError
from quarters.drivers.game import ProgramError
from quarters.drivers.remote.server import GameServer
from quarters.drivers.sandbox.sandbox import Sandbox
from quarters.recordings.file import pieces
from quarters.recordings.recording import Recording
from quarters.recordings.replay import Replay
from quarters.runtime.limits.child_process import limit_own_process, real_time_for
from quarters.runtime.limits.watchdog import Watchdog, out_of_time

PICTURE_SIDE = 480
FILM_PICTURES = 24
LONGEST_FILM = 5 * SECOND


class Grader:
    """Runs all checks on one program, and then films the failures for the report.

    It writes each result into the folder that it shares with `supervisor.py`, so that the result
    survives if this process is killed.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        task: GradingTask = pickle.loads((folder / "task").read_bytes())
        self._marking = task.marking
        # Under one name in all its games, the program is compiled only once.
        self._project = replace(task.project, origin=folder / "project")
        self._server: GameServer | None = None
        self._notices: list[str] = []

    def run(self) -> None:
        marking = self._marking
        limit_own_process(marking.limits, has_sandbox=not marking.is_trusted)
        functions = marking.exercise.functions()
        if marking.is_trusted:
            return self._check(functions)
        with closing(Sandbox(self._project, marking.language, marking.limits)) as sandbox:
            self._server = GameServer(sandbox, self._project, marking.language, marking.limits)
            try:
                sandbox.start()
            except InputError as error:
                for number in range(len(functions)):
                    self._leave(number, Result(None, error.message.text(marking.language)))
                return None
            return self._check(functions)

    def _check(self, functions: dict[str, Callable[..., object]]) -> None:
        marking = self._marking
        failures = []
        deadline = self._begin("checking")
        for number, function in enumerate(functions.values()):
            verdict = self._judge(function, deadline - time.process_time())
            result = Result(verdict.passed, verdict.detail, notices=self._notices)
            result.difference = verdict.difference * marking.with_evidence
            self._leave(number, result)
            if verdict.recording and marking.with_evidence:
                failures.append((number, result, verdict.recording))
        deadline = self._begin("filming")
        for number, result, recording in failures:
            with suppress(ValueError):  # draws that no file can hold
                result.recording = pieces(recording)
            self._leave(number, result)
        for number, result, recording in failures:
            if result.passed is False:  # what ran out of time would do so again
                result.picture, result.film = self._film(recording, deadline - time.process_time())
                self._leave(number, result)

    def _begin(self, phase: str) -> float:
        """The processor time by which the phase must be over."""
        (self._folder / phase).touch()
        seconds = self._marking.limits.seconds
        if self._server:
            self._server.renew()
        # Should the supervisor be killed, this process still ends, even from a loop inside C.
        faulthandler.dump_traceback_later(
            2 * real_time_for(self._marking.allowed.seconds), exit=True
        )
        return time.process_time() + seconds

    def _judge(self, function: Callable[..., object], seconds: float) -> Verdict:
        marking, limits = self._marking, self._marking.limits
        new_recorder = partial(OutputLimiter, limits.characters)
        played = self._server or self._project
        play = Player(played, marking.language, new_recorder, 2 * limits.seconds, marking.encoding)
        watchdog = Watchdog(
            lambda: None, lambda: play.cut_off(out_of_time(limits.seconds)), clock=time.process_time
        )
        if self._server and (reason := self._server.why_spent()):
            return Verdict(None, reason)
        why = limits.time_was_up()
        try:
            if seconds > 0:
                watchdog.arm(seconds)
                try:
                    return judge(marking.exercise, function, play, marking.language)
                finally:
                    watchdog.disarm()
        except (Stop, KeyboardInterrupt):
            pass
        except MemoryError:
            why = limits.out_of_memory()
        finally:
            said = (*self._notices, *play.notices, *play.package_advice())
            self._notices = list(dict.fromkeys(said))
        return Verdict(None, why.text(marking.language))

    def _film(self, recording: Recording, seconds: float) -> tuple[bytes, bytes]:
        """A JPEG of its end and a GIF of its last seconds."""
        from quarters.drivers.desktop import play_on
        from quarters.drivers.sandbox.replaying import replay_on
        from quarters.drivers.video import Camera, Film

        if seconds <= 0 or recording.end.frame == recording.end.delay == 0:
            return b"", b""
        length = min(recording.end.tick, LONGEST_FILM)
        every, first = max(length // FILM_PICTURES, SECOND // 20), recording.end.tick - length
        film = Film()
        camera = Camera(lambda stream, text: None, film.add, every, first)
        is_submission = recording.project.files == self._project.files
        with suppress(InputError, ProgramError):
            if self._server and is_submission:
                replay_on(camera, self._server, recording, first, every)
            else:
                project = self._project if is_submission else recording.project
                play_on(camera, project, recording.settings, seconds, Replay(recording))
        camera.take_last()
        still = io.BytesIO()
        if picture := camera.screenshot():
            picture.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
            picture.save(still, "JPEG", quality=80)
        return still.getvalue(), film.gif(every)

    def _leave(self, number: int, result: Result) -> None:
        draft = self._folder / "draft"
        draft.write_bytes(pickle.dumps(result))
        draft.replace(self._folder / f"result{number}")


def serve() -> None:
    """Takes one folder after another from standard input, until that ends."""
    folders = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    with suppress(EOFError):
        while True:
            folder: Path = pickle.load(folders)
            tempfile.tempdir = os.environ["TMPDIR"] = str(folder)
            os.chdir(folder)
            Grader(folder).run()
            faulthandler.cancel_dump_traceback_later()
            os.chdir(folder.parent)  # Windows deletes no working folder
            (folder / "done").touch()


if __name__ == "__main__":
    serve()
    os._exit(0)  # without waiting for the program's threads
