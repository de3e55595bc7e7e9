"""Checks in the page: what an exercise asks, and how one program does against it."""

from collections.abc import Iterable
from typing import Any

from quarters.browser_api.remote import server_for
from quarters.browser_api.requests import Request
from quarters.checking.exercise import BUILT_IN, Exercise, open_exercise
from quarters.checking.judge import Verdict, judge
from quarters.checking.player import Player
from quarters.core.messages import InputError
from quarters.hosts.browser.link import the_link
from quarters.recordings.file import pieces


def exercise_of(request: Request) -> Exercise:
    """One of ours by its name, or a teacher's source."""
    name, source = request.details["exercise"], request.details.get("source")
    return Exercise("checks.py", source, "checks.py") if source else open_exercise(name)


def _facts(exercise: Exercise, language: str) -> dict[str, object]:
    checks = [check._asdict() for check in exercise.checks(language)]
    wording = exercise.wording(language)._asdict()
    return {"name": exercise.name, "game": exercise.game, "checks": checks, **wording}


def catalogue(description: str, parts: Iterable[Any]) -> None:
    language = Request(description, parts).settings.language
    the_link().post("result", value=[_facts(open_exercise(name), language) for name in BUILT_IN])


def describe(description: str, parts: Iterable[Any]) -> None:
    request = Request(description, parts)
    try:
        exercise = exercise_of(request)
        exercise.functions()
    except InputError as error:
        return request.refuse(error.message)
    return the_link().post("result", value=_facts(exercise, request.settings.language))


def check(description: str, parts: Iterable[Any]) -> None:
    """Posts a verdict for each check, in order. The program never runs in this Python."""
    request = Request(description, parts)
    language, exercise, server = (
        request.settings.language,
        exercise_of(request),
        server_for(request),
    )
    for function in exercise.functions().values():
        play = Player(server, language, patience=2 * server.limits.seconds)
        reason = server.why_spent()
        verdict = Verdict(None, reason) if reason else judge(exercise, function, play, language)
        try:
            recording = b"".join(pieces(verdict.recording)) if verdict.recording else b""
        except ValueError:  # draws that no file can hold
            recording = b""
        said = {"passed": verdict.passed, "detail": verdict.detail, "notices": play.notices}
        the_link().post("verdict", [recording, verdict.difference], **said)
    the_link().post("result", value=None)
