"""A run that is played in the page: from its start, or again on the input of an earlier one."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from quarters.core.host import Stop
from quarters.core.messages import InputError
from quarters.hosts.browser.alarm import look_often
from quarters.hosts.browser.host import BrowserHost
from quarters.hosts.browser.link import the_link
from quarters.hosts.browser.saving import WrittenFiles
from quarters.hosts.browser.viewer import PageViewer
from quarters.loader.touch import touch_keys
from quarters.page.closing import Closing
from quarters.page.deck import Deck
from quarters.page.jobs import Job
from quarters.page.piloting import piloted
from quarters.page.reel import unwind
from quarters.run import Outcome


def play(description: str, parts: Iterable[Any]) -> None:
    job = Job(description, parts)
    project, settings = job.project, job.settings
    kinship = job.details.get("kinship", "same")
    past = unwind(job.payload, project, job.details["untuned"]) if job.payload else None
    if past:
        settings = replace(past.settings, language=settings.language)
    link = the_link()
    link.goal, link.speed = job.details["goal"], job.details["speed"]
    pictures = {project.files[name]: facts for name, facts in job.details["pictures"].items()}
    host = BrowserHost(link, PageViewer(link, pictures))
    deck = Deck(link, host, past, kinship, job.details["watches"])
    reel, watch, frame, outcome = b"", "", 0, Outcome()
    try:
        # Whoever rewinds a pilot's game plays on in its place.
        run = deck.load(project, settings, host if past else piloted(job, host))
        link.post("touch", layout=touch_keys(project.files))
        written = WrittenFiles(link, run, run.session.folder, project.files, lambda: deck.is_live)
        host.before_waiting = written.report
        deck.show_boxes(job.details["boxes"])
        run.session.mark_loop = lambda name, line, what: link.post(
            "loop", mistake={"name": name, "line": line, "what": what}
        )
        closing = Closing(link, host, run)
        run.lookout.memory = look_often(closing.look)
        run.surroundings.swap()  # for good: the worker ends with the run
        with suppress(Stop):  # one that comes while the run is already ending
            outcome = run.execute()
        is_cut_short = bool(outcome.error) or run.session.stopping
        outcome = closing.end(outcome)
        written.report(at_once=True, was_cut_short=is_cut_short)
        host.finish()
        reel, watch = deck.last_words(outcome)
        frame = run.session.frame
    except InputError as error:
        outcome = Outcome(error, error.message.text(settings.language) + "\n")
    mistake = outcome.mistake and outcome.mistake._asdict()
    link.post("done", [reel], report=outcome.report, mistake=mistake, watch=watch, frame=frame)
