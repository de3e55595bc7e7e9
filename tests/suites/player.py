"""Plays a program that it knows nothing of. It also runs in the page, so it needs no pytest."""

import random
import re
from collections import deque
from dataclasses import dataclass
from itertools import product

from quarters.core.clock import ticks
from quarters.core.events import Event
from quarters.core.host import Stop
from quarters.core.keys import typed_by
from quarters.core.settings import Settings
from quarters.drivers.game import Game, ProgramError
from quarters.project.project import open_project

SECONDS = 10
PATIENCE = 120  # seconds of real time without any game time passing
# Escape and Q are left out: they end most games, and the rest of the run would go untested.
KEYS = (*("left", "right", "up", "down", "space") * 4, *"wasd" * 2, "return", *"12efjkprxz")
REPLIES = ("2", "3", "5", "1", "4", "10", "50")
LEAVING = re.compile(r"(?i)^(?:quit|exit)\b")
MOST_PROMPTS = 40  # a quiz may ask for ever, and asking takes no game time


@dataclass
class Result:
    fault: str  # empty if the program raised nothing and drew something
    hints: str = ""
    picture: object = None  # the last screenshot that showed something


class Player:
    """A host in front of the headless one, which makes the input up."""

    def __init__(self, seed, is_idle):
        self._chance = random.Random(seed)
        self._is_idle = is_idle
        # Many games wait for one of these before they begin.
        self._plan = deque(
            (ticks(0.5 + at / 10), Event(kind, key, typed_by(key) * (kind == "key down")))
            for at, (key, kind) in enumerate(product(("space", "return"), ("key down", "key up")))
        )
        self._next_move = ticks(0.5)
        self._controls = ()
        self.painted_controls = tuple
        self._prompts = 0
        self.hints = ""
        self.size = (600, 400)

    def before(self, host):
        self._host = host
        return self

    def __getattr__(self, name):
        return getattr(self._host, name)

    def decorate(self, chrome):
        self._controls = chrome.controls
        self._host.decorate(chrome)

    def write(self, stream, text):
        self.hints += text if stream == "hint" else ""
        self._host.write(stream, text)

    def has_controls(self):
        return bool(self._controls)

    def ask(self, question):
        if question.kind not in ("prompt", "input"):
            return self._host.ask(question)
        self._prompts += 1
        if self._prompts > MOST_PROMPTS or self._is_idle:
            raise Stop
        return self._chance.choice(REPLIES)

    def events(self, frame, now):
        if self._is_idle:
            return []
        if not self._plan and now >= self._next_move:
            for pause, event in self._move():
                moment = (self._plan[-1][0] if self._plan else now) + ticks(pause)
                self._plan.append((moment, event))
            self._next_move = self._plan[-1][0] + ticks(self._chance.uniform(0, 0.15))
        due = []
        while self._plan and self._plan[0][0] <= now:
            due.append(self._plan.popleft()[1])
        return due

    def _move(self):
        """Events, each after its pause in seconds."""
        chance = self._chance
        controls = self._controls or self.painted_controls()
        usable = [at for at, control in enumerate(controls) if control.kind != "label"]
        # A button that says so would end the run.
        usable = [at for at in usable if not LEAVING.search(controls[at].caption)]
        kind = chance.choice(
            ["key"] * 5 + ["click"] * 2 + ["drag"] + ["control"] * 2 * bool(usable)
        )
        if kind == "key":
            key = chance.choice(KEYS)
            down = Event("key down", key, typed_by(key))
            return [(0, down), (chance.uniform(0.03, 0.4), Event("key up", key))]
        if kind == "control":
            at = chance.choice(usable)
            kind, caption, _ = controls[at]
            if kind == "button" and not self._controls:
                return [(0, Event(kind, text=caption, number=-1))]
            return [
                (0, Event(kind.replace("field", "fill"), text=chance.choice(REPLIES), number=at))
            ]
        start = self._place()
        end = self._place() if kind == "drag" else start
        button = 3 if chance.random() < 0.15 else 1
        return [
            (0, start),
            (0.02, start._replace(kind="mouse down", number=button)),
            *[(0.05, end)] * (kind == "drag"),
            (0.05, end._replace(kind="mouse up", number=button)),
        ]

    def _place(self):
        # Buttons and boards are mostly near the middle.
        x, y = (int(self._chance.triangular(0, side - 1)) for side in self.size)
        return Event("mouse move", x=x, y=y)


def play(path, seed=1, seconds=SECONDS, is_idle=False, **settings):
    """An idle player touches nothing, and leaves at the first prompt."""
    player = Player(seed, is_idle)
    result = Result("")
    try:
        game = Game(open_project(path), Settings(seed=seed, **settings), PATIENCE, player.before)
    except ValueError as error:
        return Result(str(error))
    player.painted_controls = game._controls
    with game:
        for pause in (0.4, *[(seconds - 0.4) / 3] * 3):
            try:
                game.wait(pause)
            except ProgramError as error:
                result.fault = str(error)
            _look(game, player, result)
            if game.finished:
                break
    result.hints = player.hints
    if not result.fault and result.picture is None and not player.has_controls():
        result.fault = "It drew nothing."
    return result


def _look(game, player, result):
    try:
        picture = game.screenshot()
    except RuntimeError:
        return
    player.size = picture.size
    pixels = picture.tobytes()
    if pixels != pixels[:3] * (len(pixels) // 3):
        result.picture = picture
