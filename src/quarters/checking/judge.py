"""Runs one check on one program."""

from collections.abc import Callable
from dataclasses import dataclass

from quarters.checking.exercise import Exercise
from quarters.checking.player import Player
from quarters.core.host import Stop
from quarters.core.messages import InputError, Message
from quarters.drivers.game import ProgramError
from quarters.recordings.recording import Recording

LONGEST_DETAIL = 2000


@dataclass(frozen=True)
class Verdict:
    """Whether one check passed, and if it did not, why."""

    passed: bool
    detail: str = ""
    recording: Recording | None = None  # of a failure


def judge(exercise: Exercise, check: Callable[..., object], play: Player, language: str) -> Verdict:
    try:
        check(play=play.__call__)
    except (KeyboardInterrupt, Stop, MemoryError):
        raise
    except BaseException as error:  # pytest.fail raises no Exception
        detail = _detail(exercise, error, play, language)[:LONGEST_DETAIL]
        return Verdict(False, detail, play.recording())
    finally:
        play.close()
    return Verdict(True)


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
    if play.latest and play.latest.finished:
        ended = Message("The program had ended after {seconds:.1f} s.", seconds=play.latest.time)
        return f"{ended.text(language)} {detail}".strip()
    return detail
