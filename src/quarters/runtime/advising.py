"""Connects a run to `explain/`, which is imported only when there is something to explain."""

import re
from collections import ChainMap
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from quarters.core.messages import Message
from quarters.core.program_files.finding import file_name_in
from quarters.core.session import Session
from quarters.loader.dialect import Dialect
from quarters.project.decoding import Source

if TYPE_CHECKING:
    from quarters.explain.program import Program
    from quarters.explain.report import Mistake

MOST_HINTS = 10
_PICTURE = re.compile(r"(?i)^(?!.*\.(?:wav|ogg|mp3|flac|m4a)\b)")
_OF_A_STACK = ("not_shown", "stalled", "keeps_printing")
# A loop that shows nothing has one cause. The first of these that is confirmed names it best.
_WHY_NOTHING_SHOWS = {"not_awaited", "not_called", "no_update", *_OF_A_STACK}


class Adviser:
    """Writes one run's error reports and hints. It gives no hint twice, and only a few in all."""

    def __init__(
        self, session: Session, sources: Mapping[str, Source], dialect: Dialect, folder: Path
    ) -> None:
        """The folder is where the learner keeps the program."""
        self._session, self._sources, self._dialect = session, sources, dialect
        self._folder = folder
        self._suspected: set[object] = set()
        self._confirmed: list[str] = []

    def report(
        self, error: BaseException, complaint: Message | None = None
    ) -> "tuple[str, Mistake | None]":
        from quarters.explain.failure import Failure
        from quarters.explain.report import report

        failure = Failure(error, self._program())
        language = self._session.settings.language
        text, mistake = report(failure, language, complaint)
        # A picture that could not be had has no size, and the program then computes with that.
        pictures = [each for each in self._session.dead_addresses if _PICTURE.search(each)]
        if pictures and not complaint and isinstance(error, ArithmeticError | ValueError):
            blame = Message(
                "The likely cause is the picture {url}, which could not be loaded and so has the "
                "size 0. Put a file named {name} beside the program.",
                url=pictures[0],
                name=file_name_in(pictures[0]) or pictures[0].rpartition("/")[2],
            ).text(language)
            text += blame + "\n"
            mistake = mistake and mistake._replace(what=f"{mistake.what}\n{blame}")
        return text, mistake

    def suspect(self, symptom: str, *facts: Any, about: str = "") -> None:
        """See `Session.suspect`."""
        if symptom in _OF_A_STACK:
            if not _WHY_NOTHING_SHOWS.isdisjoint(self._confirmed):
                return
            facts = (tuple(place for place in facts[0] if place[0] in self._sources),)
        if (symptom, facts) in self._suspected or len(self._confirmed) >= MOST_HINTS:
            return
        if not any(about in source.text for source in list(self._sources.values())):
            return
        self._suspected.add((symptom, facts))
        from quarters.explain.hints import SYMPTOMS
        from quarters.explain.report import report_hint

        program = self._program()
        symptoms = ChainMap(*program.from_libraries("SYMPTOMS"), SYMPTOMS)
        with suppress(RecursionError):  # a hint must never be what ends a program
            if hint := symptoms[symptom](program, *facts):
                self._confirmed.append(symptom)
                language = self._session.settings.language
                self._session.host.write("hint", report_hint(hint, language))
                if hint.place and symptom in _OF_A_STACK:
                    words = f"{hint.what.text(language)}\n{hint.advice.text(language)}"
                    self._session.mark_line(hint.place.file.name, hint.place.line, words)

    def _program(self) -> "Program":
        from quarters.explain.program import Program

        return Program(self._sources, self._dialect, self._folder, self._session.libraries_used)
