"""What the page's worker calls: one run, from the page's description of it."""

import base64
import importlib
import io
import json
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from quarters.core.messages import InputError
from quarters.core.settings import Settings
from quarters.hosts.browser.host import BrowserHost
from quarters.hosts.browser.link import the_link
from quarters.hosts.browser.saving import WrittenFiles
from quarters.loader.project import Project
from quarters.run import Run


class _FetchesFissix:
    """Only Python 2's syntax needs fissix, so it is fetched when it is first imported."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        if name == "fissix":
            packed = the_link().fetch("site", "python/fissix.zip")
            if packed:
                zipfile.ZipFile(io.BytesIO(packed)).extractall(Path(__file__).parent.parent)
                importlib.invalidate_caches()


sys.meta_path.insert(0, _FetchesFissix())


def play(description: str) -> None:
    job = json.loads(description)
    files = {name: base64.b64decode(data) for name, data in job["files"].items()}
    settings = Settings(**job["settings"])
    link = the_link()
    host = BrowserHost(link)
    try:
        run = Run(Project(job["entry"], files), settings, host)
        written = WrittenFiles(link, run.session.folder) if job.get("game") else None
        if written:
            host.before_waiting = written.report
        run.surroundings.swap()  # for good: the worker ends with the run
        report = run.execute().report
        if written:
            written.report(at_once=True)
    except InputError as error:
        report = error.message.text(settings.language) + "\n"
    host.finish()
    link.post("done", report=report)
