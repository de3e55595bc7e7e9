"""What the users believe that they have. It knows nothing of how Quarters stores it."""

from collections import defaultdict
from dataclasses import dataclass, field

GAME = """from c4f import *
import keeper
SPEED = 1
screen = Screen(90, 60)
x = 0
try:
    while True:
        x += SPEED
        keeper.count()
        screen.clear("black")
        screen.rect(x % 80, 9, 9, 9, "red")
        await screen.frame(10)
finally:
    keeper.save()
"""
# Nobody edits this file, so a game's score only ever rises from the one that it found.
KEEPER = "keeper.py"
SCORE = "score.txt"
KEEPER_SOURCE = """import os
score = int(open("score.txt").read()) if os.path.exists("score.txt") else 0
def save():
    with open("score.txt", "w") as file:
        file.write(str(score))
def count():
    global score
    score += 1
    if score % 4 == 0:
        save()
"""


@dataclass
class Project:
    name: str
    files: dict[str, str]  # all but the score, which is the game's
    is_deleted: bool = False
    best_score: int = 0  # the highest that was ever saved
    owed: set[str] = field(default_factory=set)  # texts that the history must still have
    # All that each file has ever said, which is all that Undo may bring back.
    past: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def write(self, path, text):
        self.past[path] |= {self.files.get(path, text), text}
        self.files[path] = text

    def replace(self, path, text):
        """None deletes the file. Either way, what was there can be had back."""
        if path in self.files and self.files[path] != text:
            self.owed.add(self.files[path])
        if text is None:
            self.files.pop(path, None)
        else:
            self.write(path, text)

    @property
    def editable(self):
        return sorted(set(self.files) - {KEEPER})


@dataclass
class Person:
    name: str
    projects: dict[str, Project] = field(default_factory=dict)

    def ids(self, deleted=False):
        return [id for id, project in self.projects.items() if project.is_deleted == deleted]
