"""Plays a teacher's model solution, to find out what a check is to demand of the pupils."""

from collections.abc import Callable, Iterable
from contextlib import closing
from typing import Any

from quarters.browser_api.recording_pieces import read_pieces
from quarters.browser_api.remote import server_for
from quarters.browser_api.requests import Request
from quarters.checking import expect
from quarters.checking.moments import facts_after, script_of
from quarters.checking.player import Player
from quarters.core.messages import InputError, Message
from quarters.drivers.game import ProgramError
from quarters.hosts.browser.link import the_link
from quarters.hosts.browser.viewer import PageViewer


def output(description: str, parts: Iterable[Any]) -> None:
    request = Request(description, parts)

    def printed(play: Player) -> str:
        text = expect.played(play, request.details["inputs"], until_still=False).printed
        if not text.strip():
            raise InputError(Message("The program has printed nothing."))
        return text

    _study(request, printed)


def picture(description: str, parts: Iterable[Any]) -> None:
    request = Request(description, parts)

    def packed(play: Player) -> str:
        found = expect.picture_of(play, request.details["inputs"], request.details["seconds"])
        if not found:
            raise InputError(Message("The program has drawn nothing."))
        return found.packed()

    _study(request, packed)


def moment(description: str, parts: Iterable[Any]) -> None:
    """The payload has the pieces of a recording, of which the frames up to `frame` count."""
    request = Request(description, parts)
    past, language = read_pieces(request.payload, request.project), request.settings.language
    frame = request.details["frame"]
    script = script_of(
        past.until(frame) if frame < past.end.frame else past, PageViewer(the_link())
    )

    def choices(play: Player) -> object:
        facts = [
            {**each._asdict(), "words": each.words.text(language)}
            for each in facts_after(script, play)
        ]
        return {"script": script, "facts": facts}

    _study(request, choices)


def _study(request: Request, look: Callable[[Player], object]) -> None:
    with closing(Player(server_for(request), request.settings.language)) as play:
        try:
            value = look(play)
            if report := play.cut_off_report():
                raise ProgramError(report)
        except ProgramError as error:
            return request.refuse(Message.verbatim(str(error)))
        except InputError as error:
            return request.refuse(error.message)
    return the_link().post("result", value=value)
