"""Serves one program's games to checks that run elsewhere. drivers/remote/ is their side.

The program shares this Python and may tamper with it. That gains it nothing, since all that can
be sent from here is what a game shows, which the program decides anyway.
"""

import base64
import io
import json
import math
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from quarters.browser_api.requests import Request
from quarters.checking.output_limit import OutputLimiter
from quarters.core.host import Stop
from quarters.core.messages import InputError
from quarters.core.settings import Settings
from quarters.drivers.game import Game, ProgramError
from quarters.drivers.remote.forwarding_host import ForwardingHost
from quarters.drivers.remote.proxy import OPERATIONS
from quarters.drivers.remote.served_game import ServedGame
from quarters.drivers.remote.values import built_in_base, decode, encode, encode_error
from quarters.drivers.remote.work_limit import WorkLimit
from quarters.hosts.browser.link import the_link
from quarters.project.project import Project
from quarters.recordings.fields import from_fields, to_fields
from quarters.recordings.replay import Replay
from quarters.runtime.run import Outcome

Fields = dict[str, Any]


class _Server:
    """Answers one request after another. Each kind of request is a method."""

    def __init__(self, project: Project) -> None:
        self._project, self._link = project, the_link()
        self._limit = WorkLimit(lambda: self._link.post("alive"))
        self._games: dict[int, Game] = {}
        self._objects: list[Any] = []  # those for which a check has a proxy
        self._asked: Fields = {}
        self._unanswered: Fields = {}
        self._language = "en"
        sys.stderr = self._said = io.StringIO()

    def run(self, first: bytes) -> None:
        self._unanswered = json.loads(first)
        self._serve(None)

    def _serve(self, paused: Game | None) -> None:
        """Within a game's pause, it returns at a request that needs the driver's stack."""
        reply: Fields = {"value": None}  # to the step that has led to this pause
        while True:
            if not self._unanswered:
                self._unanswered = json.loads(self._link.ask("reply", [self._completed(reply)])[1])
            asked = self._unanswered
            is_ending = asked["kind"] == "forget" or asked.get("name") == "close"
            is_for_other = self._games.get(asked["game"]) is not paused
            if paused and self._link.suspends and (is_ending or is_for_other):
                return
            self._unanswered = {}
            reply = self._answer(asked)

    def _answer(self, asked: Fields) -> Fields:
        self._asked = asked
        self._limit.allow(**asked["limits"])
        try:
            if game := self._games.get(asked["game"]):
                self._limit.watch(
                    game._run, game._cut_off, lambda: game._host.progress, game._timeout
                )
                for name, *arguments in asked["input"]:
                    getattr(game, name)(*arguments)
            return {"value": getattr(self, f"_{asked['kind']}")(game, asked)}
        except ProgramError as error:
            return _failure("program", str(error), error.__cause__ or error)
        except InputError as error:
            return _failure("input", error.message.text(self._language), error)
        except (Exception, Stop, SystemExit) as error:
            return _failure("other", str(error), error)

    def _completed(self, reply: Fields) -> bytes:
        if game := self._games.get(self._asked["game"]):
            reply["state"] = [
                game.frame,
                game.time,
                *game.size,
                game.finished,
                game._cut_off_report(),
            ]
            if self._asked.get("looks"):
                reply["drawn"] = [[*vars(each).values()] for each in game.drawn()]
        reply.update(work=self._limit.finish(), said=self._said.getvalue())
        self._said.seek(self._said.truncate(0))
        return json.dumps(reply).encode()

    def _encoded(self, value: object) -> Any:
        def name_of(unplain: object) -> object:
            self._objects.append(unplain)
            return len(self._objects) - 1, built_in_base(type(unplain))

        return encode(value, name_of)

    def _decoded(self, data: Any) -> Any:
        return decode(data, self._objects.__getitem__)

    def _open(self, _: None, asked: Fields) -> None:
        settings = Settings(**self._decoded(asked["settings"]))
        self._language = settings.language
        recorder = OutputLimiter(self._limit.limits.characters)
        given = self._project, settings, asked["timeout"]
        game = ServedGame(self._serve, self._link.suspends, *given, recorder=recorder)
        self._games[asked["game"]] = game

    def _call(self, game: Game, asked: Fields) -> Any:
        member = getattr(game, asked["name"])
        arguments = self._decoded(asked["arguments"])
        return self._encoded(member(*arguments) if callable(member) else member)

    def _operate(self, game: Game, asked: Fields) -> Any:
        operands, keywords = self._decoded(asked["arguments"])
        with game._turn(math.inf, math.inf):
            return self._encoded(OPERATIONS[asked["name"]](*operands, **keywords))

    def _look(self, game: Game, asked: Fields) -> None:
        """The reply has what is drawn."""

    def _screenshot(self, game: Game, asked: Fields) -> Any:
        picture = game.screenshot()
        return *picture.size, base64.b64encode(picture._rgba).decode()

    def _recording(self, game: Game, asked: Fields) -> Any:
        return to_fields(game._recording())

    def _forget(self, game: Game, asked: Fields) -> None:
        del self._games[asked["game"]]
        if not self._games:
            self._objects.clear()

    def _replay(self, _: None, asked: Fields) -> Any:
        past = from_fields(asked["recording"], self._project.files, is_ours=True)
        self._language = language = asked["language"]
        host, replay = ForwardingHost(self._link, *asked["shown"]), Replay(past)
        run = replay.load(self._project, replace(past.settings, language=language), host)
        self._limit.watch(run, run.stop, lambda: host.progress, asked["timeout"])
        outcome = Outcome()
        with suppress(Stop):
            outcome = run.play()
        if asked["shown"][0] < math.inf:
            host.flush()
        difference = replay.verdict(outcome)
        # A program may stumble on its way out, after the moment at which its player had left.
        has_failed = outcome.error is not None and not replay.is_at_stop()
        missing = _failure("", "", outcome.error).get("missing") if outcome.error else None
        return outcome.report * has_failed, difference.text(language) if difference else "", missing


def _failure(how: str, text: str, original: BaseException) -> Fields:
    reply: Fields = {"error": [how, text, encode_error(original)]}
    if isinstance(original, ModuleNotFoundError) and original.name:
        reply["missing"] = original.name.partition(".")[0]
    return reply


def serve(description: str, parts: Iterable[Any]) -> None:
    request = Request(description, parts)
    _Server(request.project).run(request.payload or the_link().ask("reply", [b""])[1])
