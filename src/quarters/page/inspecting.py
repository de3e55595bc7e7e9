"""What a spare Python does while it waits. It runs none of the program, and so stays fresh."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from quarters.core.messages import InputError, Message
from quarters.hosts.browser.link import the_link
from quarters.loader.code_pages import guess
from quarters.loader.compiling import compile_source
from quarters.loader.decoding import Source, decode
from quarters.loader.tidying import tidy
from quarters.loader.touch import touch_keys
from quarters.page.jobs import ORIGIN, Job
from quarters.page.rehearsal import rehearse
from quarters.recordings.variables import names_in
from quarters.run import dialect_of


def inspect(description: str, parts: Iterable[Any]) -> None:
    """Reads and compiles one file as a run would, which then finds all that in caches."""
    job = Job(description, parts)
    project, name, mistakes = job.project, job.details["name"], []
    # What keeps a file from being compiled at all is for a run to report.
    with suppress(InputError, ImportError, KeyError, RecursionError, MemoryError):
        try:
            text = tidy(decode(name, project.files[name], job.settings.encoding, lambda _: None))
            dialect = dialect_of(project, job.settings)
            compile_source(text, str(ORIGIN / name), dialect, may_await=name == project.entry)
            touch_keys(project.files)
            names_in(text)
        except SyntaxError as error:
            from quarters.explain.report import mistake_in

            mistake = mistake_in(error, Source(name, text), dialect, job.settings.language)
            mistakes += [mistake._asdict()] if mistake else []
    the_link().post("result", value=mistakes)


def read(description: str, parts: Iterable[Any]) -> None:
    """The files' texts as a run would read them, each with the code page if that is a guess."""
    files = []
    for name, data in Job(description, parts).project.files.items():
        notices: list[Message] = []
        with suppress(InputError, ImportError):
            text = decode(name, data, on_guess=notices.append)
            files.append((name, {"text": text, "guess": guess(data) if notices else None}))
    the_link().post("result", value={"files": files})


def prepare(description: str, parts: Iterable[Any]) -> None:
    details = Job(description, parts).details
    rehearse(details["needs"], details.get("again", False))
