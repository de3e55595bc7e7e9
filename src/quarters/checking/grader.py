"""The process that runs the checks on one submission. supervisor.py starts it."""

import faulthandler
import io
import os
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from quarters.checking.judge import Verdict, judge
from quarters.checking.output_limit import OutputLimiter
from quarters.checking.player import Player
from quarters.checking.results import GradingTask, Result
from quarters.core.clock import SECOND
from quarters.core.host import Stop
from quarters.core.messages import InputError
from quarters.project.text_files import guessed_for_data
from quarters.recordings.file import pieces
from quarters.recordings.recorder import Recorder
from quarters.recordings.recording import Recording
from quarters.recordings.replay import Replay
from quarters.runtime.limits.child_process import TIME_TO_STOP, limit_own_process
from quarters.runtime.limits.watchdog import Watchdog, out_of_time

PICTURE_SIDE = 480
FILM_PICTURES = 24
LONGEST_FILM = 5 * SECOND


class Grader:
    """Runs all checks on one submission, and then films the failures for the report.

    It writes each result into the folder that it shares with `supervisor.py`, so that the result
    survives if this process is killed.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._task: GradingTask = pickle.loads((folder / "task").read_bytes())
        # Under one name in all its games, the program is compiled only once.
        self._project = replace(self._task.project, origin=folder / "project")
        self._recorder: Recorder | None = None
        self._notices: list[str] = []
        self._watchdog = Watchdog(lambda: None, self._stop_game)

    def run(self) -> None:
        task = self._task
        limit_own_process(task.limits)
        failures = []
        functions = task.exercise.functions()
        deadline = self._begin("checking")
        for number, function in enumerate(functions.values()):
            verdict = self._judge(function, deadline - time.monotonic())
            self._note_guesses()
            result = Result(verdict.passed, verdict.detail, notices=self._notices)
            self._leave(number, result)
            if verdict.recording and task.with_evidence:
                failures.append((number, result, verdict.recording))
        deadline = self._begin("filming")
        for number, result, recording in failures:
            with suppress(ValueError):  # draws that no file can hold
                result.recording = pieces(recording)
            self._leave(number, result)
        for number, result, recording in failures:
            if recording.project.files == self._project.files:
                recording = replace(recording, project=self._project)
            result.picture, result.film = _film(recording, deadline - time.monotonic())
            self._leave(number, result)

    def _begin(self, phase: str) -> float:
        (self._folder / phase).touch()
        seconds = self._task.limits.seconds
        # Should the supervisor be killed, this process still ends, even from a loop inside C.
        faulthandler.dump_traceback_later(seconds + 3 * TIME_TO_STOP, exit=True)
        return time.monotonic() + seconds

    def _judge(self, function: Callable[..., object], seconds: float) -> Verdict:
        task = self._task
        play = Player(
            self._project, task.language, self._new_recorder, 2 * task.limits.seconds, task.encoding
        )
        why = task.limits.time_was_up()
        try:
            if seconds > 0:
                self._watchdog.arm(seconds)
                try:
                    return judge(task.exercise, function, play, task.language)
                finally:
                    self._watchdog.disarm()
        except (Stop, KeyboardInterrupt):
            pass
        except MemoryError:
            why = task.limits.out_of_memory()
        return Verdict(False, why.text(task.language), play.recording())

    def _note_guesses(self) -> None:
        """Those of the latest game. A source's encoding is named without a run."""
        if run := getattr(self._recorder, "run", None):
            sources = {source.name for source in run.sources.values()}
            of_data = (
                guessed_for_data(name, encoding)
                for name, encoding in run.guesses.by_name.items()
                if encoding and name not in sources and not name.endswith(".py")
            )
            texts = (each.text(self._task.language) for each in (*run.dialect.notices, *of_data))
            self._notices = list(dict.fromkeys((*self._notices, *texts)))

    def _new_recorder(self) -> Recorder:
        self._note_guesses()
        self._recorder = OutputLimiter(self._task.limits.characters)
        return self._recorder

    def _stop_game(self) -> None:
        if run := getattr(self._recorder, "run", None):
            run.stop(out_of_time(self._task.limits.seconds))

    def _leave(self, number: int, result: Result) -> None:
        draft = self._folder / "draft"
        draft.write_bytes(pickle.dumps(result))
        draft.replace(self._folder / f"result{number}")


def _film(recording: Recording, seconds: float) -> tuple[bytes, bytes]:
    """A JPEG of its end and a GIF of its last seconds."""
    from quarters.drivers.desktop import play_on
    from quarters.drivers.video import Camera, Film

    if seconds <= 0 or recording.end.frame == recording.end.delay == 0:
        return b"", b""
    length = min(recording.end.tick, LONGEST_FILM)
    every = max(length // FILM_PICTURES, SECOND // 20)
    film = Film()
    camera = Camera(lambda stream, text: None, film.add, every, recording.end.tick - length)
    with suppress(InputError):
        play_on(camera, recording.project, recording.settings, seconds, Replay(recording))
    camera.take_last()
    still = io.BytesIO()
    if picture := camera.screenshot():
        picture.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
        picture.save(still, "JPEG", quality=80)
    return still.getvalue(), film.gif(every)


if __name__ == "__main__":
    Grader(Path(sys.argv[1])).run()
    os._exit(0)  # without waiting for the program's threads
