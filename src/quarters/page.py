"""What the page's worker calls. Each function gets a job as JSON, and the bytes of its files."""

import importlib
import io
import json
import sys
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from quarters.core.messages import InputError
from quarters.core.settings import Settings
from quarters.explain.report import summary
from quarters.hosts.browser.host import BrowserHost
from quarters.hosts.browser.link import the_link
from quarters.hosts.browser.saving import WrittenFiles
from quarters.loader.compiling import compile_source
from quarters.loader.decoding import decode
from quarters.loader.project import Project
from quarters.loader.touch import touch_keys
from quarters.run import Outcome, Run, dialect_of


class _FetchesFissix:
    """Only Python 2's syntax needs fissix, so it is fetched when it is first imported."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        if name == "fissix":
            packed = the_link().fetch("site", "python/fissix.zip")
            if packed:
                zipfile.ZipFile(io.BytesIO(packed)).extractall(Path(__file__).parent.parent)
                importlib.invalidate_caches()


sys.meta_path.insert(0, _FetchesFissix())


def _read(description: str, parts: Iterable[Any]) -> tuple[dict[str, Any], Project, Settings]:
    job = json.loads(description)
    files = {name: part.to_bytes() for name, part in zip(job["names"], parts, strict=True)}
    return job, Project(job["entry"], files), Settings(**job["settings"])


def play(description: str, parts: Iterable[Any]) -> None:
    _, project, settings = _read(description, parts)
    link = the_link()
    host = BrowserHost(link)
    try:
        run = Run(project, settings, host)
        link.post("touch", layout=touch_keys(project.files))
        written = WrittenFiles(link, run.session.folder, project.files)
        host.before_waiting = written.report
        run.surroundings.swap()  # for good: the worker ends with the run
        outcome = run.execute()
        written.report(at_once=True)
    except InputError as error:
        outcome = Outcome(error, error.message.text(settings.language) + "\n")
    host.finish()
    link.post("done", report=outcome.report, mistake=outcome.mistake and outcome.mistake._asdict())


def inspect(description: str, parts: Iterable[Any]) -> None:
    """Compiles one file as a run would, and runs nothing."""
    job, project, settings = _read(description, parts)
    name, mistakes = job["name"], []
    # What keeps a file from being compiled at all is for a run to report.
    with suppress(InputError, ImportError, KeyError, RecursionError, MemoryError):
        try:
            text = decode(name, project.files[name])
            dialect = dialect_of(project, settings)
            compile_source(text, name, dialect, may_await=name == project.entry)
        except SyntaxError as error:
            end = error.end_offset if error.end_lineno == error.lineno else None
            place = {"line": error.lineno, "column": error.offset, "end": end}
            mistakes.append({"name": name, "what": summary(error), **place})
    the_link().post("inspected", mistakes=mistakes)
