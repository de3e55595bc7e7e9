"""Takes random steps, and compares the browser with the users' beliefs after each."""

import random
import time
from collections import Counter
from dataclasses import dataclass

from quarters.core.messages import translated
from rig import PATIENCE
from rig.keyboard import Typist
from rig.walk.beliefs import SCORE, Person, Project
from rig.walk.storage import shown, stored
from rig.workshop import Learner

# Seconds. Storing and telling another tab take a moment, and on a busy machine a long one.
TIME_TO_AGREE = 20
HABITS = (0.4, 1, 1, 3)


@dataclass
class Seat:
    """One tab, and who sits at it."""

    tab: Learner
    person: Person
    project_id: str | None = None  # None on the first page

    def __post_init__(self):
        self.page = self.tab.page
        self.typist = Typist(self.tab)

    @property
    def project(self) -> Project:
        return self.person.projects[self.project_id]

    def shown(self):
        return shown(self.page)

    def words(self, english, **values):
        return translated(english, self.shown()["language"]).format(**values)

    def button(self, english, within=None, **values):
        name = self.words(english, **values)
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def press(self, english, within=None, **values):
        self.button(english, within, **values).click()

    def press_if_there(self, *captions):
        """For a button that a running game may rename, disable or take away at any moment."""
        return self.page.evaluate(
            """captions => {
                const button = [...document.querySelectorAll("button:enabled")]
                    .find((each) => captions.includes(each.textContent));
                button?.click();
                return !!button;
            }""",
            [self.words(caption) for caption in captions],
        )

    def wait_for_page(self):
        self.page.locator(".files" if self.project_id else ".projects h2").wait_for()


class Walker:
    def __init__(self, browser, steps, seed):
        self.browser = browser
        browser.context.set_default_timeout(PATIENCE * 1000)
        self.chance = random.Random(seed)
        self.people = [Person("")]
        self.seats = [Seat(browser.open(), self.people[0])]
        self.backups = []
        self.counts = Counter()
        # Each user has habits of their own, so that rare steps also come close together.
        self._steps = [
            step._replace(weight=step.weight * self.chance.choice(HABITS)) for step in steps
        ]
        self._log = []
        self._names = 0
        self.seats[0].wait_for_page()

    def new_name(self, stem):
        self._names += 1
        return f"{stem}{self._names}"

    def note(self, *details):
        self._log[-1] += "".join(f" {each!r}" for each in details)

    def walk(self, count):
        seat = self.seats[0]
        for number in range(count):
            if seat not in self.seats or self.chance.random() < 0.15:
                seat = self.chance.choice(self.seats)
            step = self._choose(seat)
            self._log.append(f"{number}: tab {self.seats.index(seat)}, {step.take.__name__}")
            self.counts[step.take.__name__] += 1
            try:
                step.take(self, seat)
                self.agree()
            except Exception as finding:
                finding.add_note("\n".join(["The last steps:", *self._log[-25:]]))
                for each in self.seats:
                    finding.add_note(f"A tab shows: {each.shown()} {each.tab.messages()!r}")
                raise

    def _choose(self, seat):
        while True:
            [step] = self.chance.choices(self._steps, [step.weight for step in self._steps])
            if step.is_possible(self, seat):
                return step

    def agree(self):
        deadline = time.monotonic() + TIME_TO_AGREE
        while True:
            try:
                return self._compare()
            except AssertionError:
                if time.monotonic() > deadline:
                    raise
                self.seats[0].page.wait_for_timeout(30)

    def _compare(self):
        everybody = stored(self.seats[0].page)
        assert set(everybody) == {person.name for person in self.people}
        for person in self.people:
            projects = everybody[person.name]
            assert set(projects) == set(person.projects), (person.name, projects)
            for id, project in person.projects.items():
                _compare_project(project, projects[id])
        for seat in self.seats:
            _compare_tab(seat)


def _compare_project(believed, found):
    files = dict(found["files"])
    score = int(files.pop(SCORE, "0"))  # an empty file fails at once
    for path in {*files, *believed.files}:
        kept, typed = files.get(path), believed.files.get(path)
        assert kept == typed, f"{path} is stored as\n{kept!r}\nand was typed as\n{typed!r}"
    assert (found["name"], found["deleted"]) == (believed.name, believed.is_deleted), found["name"]
    out_of_reach = believed.owed - {*found["texts"], *files.values()}
    assert not out_of_reach, out_of_reach
    best = max([score, *found["scores"]])
    assert best >= believed.best_score, f"The score {believed.best_score} has become {best}."
    believed.best_score = best


def _compare_tab(seat):
    seen = seat.shown()
    assert not seen["complaints"], seen["complaints"]
    assert not seat.tab.complaints, seat.tab.complaints
    if seat.project_id is None:
        names = sorted(seat.person.projects[id].name for id in seat.person.ids())
        assert seen["listed"] == names, f"listed {seen['listed']}, expected {names}"
        return
    files = seat.project.files
    assert [name for name in seen["files"] if name != SCORE] == sorted(files), seen["files"]
    if seen["path"] != SCORE:
        typed = files.get(seen["path"])
        assert seen["text"] == typed, f"the editor shows {seen['text']!r}, typed {typed!r}"
