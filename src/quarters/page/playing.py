"""A run that is played in the page."""

from collections.abc import Iterable
from typing import Any

from quarters.core.messages import InputError
from quarters.hosts.browser.host import BrowserHost
from quarters.hosts.browser.link import the_link
from quarters.hosts.browser.saving import WrittenFiles
from quarters.loader.touch import touch_keys
from quarters.page.jobs import Job
from quarters.run import Outcome, Run


def play(description: str, parts: Iterable[Any]) -> None:
    job = Job(description, parts)
    project, settings = job.project, job.settings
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
