"""Checks in the page: one program against an exercise, and a class's files and marks."""

import tempfile
import time
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from quarters.browser_api.remote import RemoteGame
from quarters.browser_api.requests import Request
from quarters.checking.exercise import BUILT_IN, Exercise, open_exercise
from quarters.checking.judge import judge
from quarters.checking.output_limit import OutputLimiter
from quarters.checking.player import Player
from quarters.checking.results import Result, Row
from quarters.checking.spreadsheet import as_csv
from quarters.checking.submissions import Finder, is_added_for_all
from quarters.core.messages import InputError, Message
from quarters.core.settings import Settings
from quarters.drivers.game import Game
from quarters.hosts.browser.link import the_link
from quarters.project.project import Project
from quarters.recordings.file import pieces
from quarters.runtime.limits.allowance import Limits

BEAT_EVERY = 0.5  # seconds


class _HeartbeatRecorder(OutputLimiter):
    """Tells the page regularly that a checked game is alive, since it ends a silent worker."""

    beat_at = 0.0

    def frame_ended(self, number: int, now: int, idle: bool) -> None:
        if time.monotonic() > self.beat_at:
            self.beat_at = time.monotonic() + BEAT_EVERY
            the_link().post("alive")
        super().frame_ended(number, now, idle)


class _RemotePlayer(Player):
    """The `play` of a check in a browser without JSPI. It starts each game in a second worker."""

    def _new_game(self, project: Project, settings: Settings, timeout: float) -> Game:
        return cast(Game, RemoteGame(project, settings, self._new_recorder))


def _exercise(request: Request) -> Exercise:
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
        exercise = _exercise(request)
        exercise.functions()
    except InputError as error:
        return request.refuse(error.message)
    return the_link().post("result", value=_facts(exercise, request.settings.language))


def check(description: str, parts: Iterable[Any]) -> None:
    """Posts a verdict for each check, in order."""
    request = Request(description, parts)
    link, language, exercise = the_link(), request.settings.language, _exercise(request)
    player = Player if link.suspends else _RemotePlayer
    for function in exercise.functions().values():
        link.post("alive")
        play = player(request.project, language, partial(_HeartbeatRecorder, Limits().characters))
        verdict = judge(exercise, function, play, language)
        try:
            evidence = [b"".join(pieces(verdict.recording))] if verdict.recording else []
        except ValueError:  # draws that no file can hold
            evidence = []
        link.post("verdict", evidence, passed=verdict.passed, detail=verdict.detail)


def find(description: str, parts: Iterable[Any]) -> None:
    """Whose program is where among the request's files, by the rules of `quarters check`."""
    request = Request(description, parts)
    language = request.settings.language
    with tempfile.TemporaryDirectory() as scratch:
        pile = Path(scratch, "class")
        replace(request.project, origin=None).write_to(pile)
        try:
            tops = sorted(pile.iterdir())
            paths = [str(pile)] if len(tops) > 1 else list(map(str, tops))
            submissions = Finder(Path(scratch), request.details["game"]).find(paths)
        except InputError as error:
            values = {key: _within(pile, text) for key, text in error.message.values.items()}
            return request.refuse(Message(error.message.template, **values))
        found: list[dict[str, object]] = []
        files: list[bytes] = []
        for each in submissions:
            found.append({"name": each.name, "place": _within(pile, each.place)})
            try:
                project = each.project()
            except InputError as error:
                found[-1]["problem"] = error.message.text(language)
            else:
                found[-1].update(entry=project.entry, names=list(project.files))
                files += project.files.values()
    added = list(filter(is_added_for_all, request.details["given"]))
    return the_link().post("result", files, value={"submissions": found, "added": added})


def _within(pile: Path, place: object) -> str:
    return str(place).replace(f"{pile}/", "").replace(str(pile), ".")


def spreadsheet(description: str, parts: Iterable[Any]) -> None:
    request = Request(description, parts)
    language = request.settings.language
    rows = [
        Row(row["name"], row["place"], [Result(*result) for result in row["results"]])
        for row in request.details["rows"]
    ]
    the_link().post(
        "result", [as_csv(_exercise(request).checks(language), rows, language)], value=None
    )
