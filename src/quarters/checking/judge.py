"""Runs one check on one program."""

from collections.abc import Callable
from dataclasses import dataclass

from quarters.checking.exercise import Exercise
from quarters.checking.expect import MismatchError
from quarters.checking.player import Player
from quarters.core.host import Stop
from quarters.core.messages import InputError, Message
from quarters.drivers.game import ProgramError
from quarters.recordings.recording import Recording

LONGEST_DETAIL = 2000


@dataclass(frozen=True)
class Verdict:
    """Whether one check passed, and if it did not, why."""

    passed: bool | None  # None if it was cut off, whatever it went on to conclude
    detail: str = ""
    recording: Recording | None = None  # of a failure
    difference: bytes = b""  # a PNG, if a picture is not the model solution's


def judge(exercise: Exercise, check: Callable[..., object], play: Player, language: str) -> Verdict:
    try:
        error = _error_of(check, play)
        if report := play.cut_off_report():
            return Verdict(None, report[:LONGEST_DETAIL], play.recording())
        if error is None:
            return Verdict(True)
        detail = _detail(exercise, error, play, language)[:LONGEST_DETAIL]
        difference = error.difference if isinstance(error, MismatchError) else b""
        return Verdict(False, detail, play.recording(), difference)
    finally:
        play.close()


def _error_of(check: Callable[..., object], play: Player) -> BaseException | None:
    try:
        check(play=play.__call__)
    except (KeyboardInterrupt, Stop, MemoryError):
        raise
    except BaseException as error:  # pytest.fail raises no Exception
        play.note_error(error)
        return error
    return None


def _detail(exercise: Exercise, error: BaseException, play: Player, language: str) -> str:
    if isinstance(error, ProgramError):
        return str(error)
    if isinstance(error, InputError):
        return error.message.text(language)
    if isinstance(error, AssertionError) and error.args:
        what = error.args[0]
        detail = what.text(language) if isinstance(what, Message) else str(what)
    elif isinstance(error, AssertionError) and exercise.game:
        detail = ""
    else:
        detail = exercise.explain(error).text(language)
    # A game's end may be why it shows nothing. A program without a picture is meant to end.
    has_ended = play.latest and play.latest.finished and play.latest.size != (0, 0)
    if play.latest and has_ended and not isinstance(error, MismatchError):
        ended = Message("The program had ended after {seconds:.1f} s.", seconds=play.latest.time)
        return f"{ended.text(language)} {detail}".strip()
    return detail
