"""Lunar Lander: touch down on the pad, gently and without drifting."""

import random
from dataclasses import dataclass

import c4f

WIDTH, HEIGHT = 810, 610
MARGIN = 10  # the world begins this far from the left and the bottom edge
FPS = 80

GRAVITY = -1.635  # a sixth of the Earth's, added to the speed every frame
BRAKE = 2.0  # takes the place of gravity while the engine burns
SIDE_THRUST = 0.5
SAFE_FALL = 12.0  # touch down slower than this
SAFE_DRIFT = 2.0  # and drift no faster than this

START_X, START_HEIGHT = 200, 400
LEAST_DRIFT, MOST_DRIFT = 5, 20
LANDER_WIDTH, LANDER_HEIGHT = 20, 30
PAD_X, PAD_Y, PAD_WIDTH, PAD_HEIGHT = 100, 50, 600, 30
PAD_TOP = PAD_Y + PAD_HEIGHT

WON_SECONDS, LOST_SECONDS = 5, 3
ART_CELL = 10
RED, GREEN = "#ff0000", "#3ddc5a"

COMMANDS = {c4f.K_UP: "brake", c4f.K_DOWN: "brake", c4f.K_LEFT: "left", c4f.K_RIGHT: "right"}

WORDS = {
    "title": "LUNAR LANDER",
    "speed": "Speed",
    "drift": "Drift",
    "height": "Height",
    "landed": "Landed in {seconds:.1f} seconds.",
    "too fast": "Too fast: your speed was {fall:.1f}. Keep it under {limit:g}.",
    "drifting": "You tipped over: your drift was {drift:.1f}. Keep it to {limit:g}.",
    "missed": "You missed the pad.",
    "won art": "won.txt",
    "lost art": "lost.txt",
}

# State


@dataclass
class Lander:
    drift: float
    fall: float = 0  # y points up, so this is below zero on the way down
    x: float = START_X
    height: float = START_HEIGHT
    frames: int = 0


def new_lander() -> Lander:
    return Lander(drift=random.randint(LEAST_DRIFT, MOST_DRIFT))


def read_art(file_name: str) -> list[tuple[int, int]]:
    """The column and the row of every X in a text file."""
    with open(file_name, encoding="utf-8") as file:
        return [(x, y) for y, line in enumerate(file) for x, sign in enumerate(line) if sign == "X"]


screen = c4f.Screen(WIDTH, HEIGHT, WORDS["title"])
won_art, lost_art = read_art(WORDS["won art"]), read_art(WORDS["lost art"])

state = "flying"  # then "won" or "lost"
lander = new_lander()
held: list[str] = []  # the steering keys that are down, the newest last
verdict = ""
frames_to_wait = 0

# Rules


def command() -> str:
    """One command at a time: that of the newest key."""
    return COMMANDS[held[-1]] if held else ""


def accelerations() -> tuple[float, float]:
    """To the right, and upwards."""
    sideways = {"left": -SIDE_THRUST, "right": SIDE_THRUST}.get(command(), 0)
    return sideways, BRAKE if command() == "brake" else GRAVITY


def advance(position: float, speed: float, acceleration: float) -> tuple[float, float]:
    """The position and the speed one frame later."""
    t = 1 / FPS
    return position + (acceleration * t**2 / 2 + speed * t), speed + acceleration


def is_over_pad(lander: Lander) -> bool:
    return lander.x + LANDER_WIDTH >= PAD_X and lander.x <= PAD_X + PAD_WIDTH


def touches_pad(lander: Lander) -> bool:
    # The pad reaches down to the ground, so no lander is fast enough to slip through it.
    return is_over_pad(lander) and lander.height <= PAD_TOP


def fly() -> None:
    was_above_pad = lander.height > PAD_TOP
    sideways, upwards = accelerations()
    lander.x, lander.drift = advance(lander.x, lander.drift, sideways)
    lander.height, lander.fall = advance(lander.height, lander.fall, upwards)
    lander.frames += 1
    if touches_pad(lander) and was_above_pad:
        touch_down()
    elif touches_pad(lander) or lander.height <= 0:
        end_round("lost", WORDS["missed"])


def touch_down() -> None:
    fall, drift, seconds = abs(lander.fall), abs(lander.drift), lander.frames / FPS
    if fall >= SAFE_FALL:
        end_round("lost", WORDS["too fast"].format(fall=fall, limit=SAFE_FALL))
    elif drift > SAFE_DRIFT:
        end_round("lost", WORDS["drifting"].format(drift=drift, limit=SAFE_DRIFT))
    else:
        end_round("won", WORDS["landed"].format(seconds=seconds))


def end_round(result: str, reason: str) -> None:
    global state, verdict, frames_to_wait
    state, verdict = result, reason
    frames_to_wait = FPS * (WON_SECONDS if result == "won" else LOST_SECONDS)


def update() -> None:
    global state, lander, frames_to_wait
    if state == "flying":
        fly()
    elif state in ("won", "lost"):
        frames_to_wait -= 1
        if frames_to_wait == 0:
            state, lander = "flying", new_lander()


# Drawing


def to_screen(x: float, y: float) -> tuple[float, float]:
    """The world's y points up, and the screen's points down."""
    return x + MARGIN, HEIGHT - MARGIN - y


def draw_box(x: float, y: float, width: float, height: float, color: str) -> None:
    left, top = to_screen(x, y + height)
    screen.rect(left, top, width, height, color)


def draw_read_outs() -> None:
    rows = [
        (WORDS["speed"], lander.fall, GREEN if abs(lander.fall) < SAFE_FALL else RED),
        (WORDS["drift"], lander.drift, GREEN if abs(lander.drift) <= SAFE_DRIFT else RED),
        (WORDS["height"], lander.height - PAD_TOP, GREEN if is_over_pad(lander) else RED),
    ]
    for row, (name, value, color) in enumerate(rows):
        screen.text(20, 18 + 28 * row, name, color, 20)
        screen.text(190, 18 + 28 * row, f"{value:.1f}", color, 20, "right", bold=True)


def draw_art(cells: list[tuple[int, int]]) -> None:
    columns, rows = zip(*cells, strict=True)
    left = (WIDTH - (min(columns) + max(columns) + 1) * ART_CELL) // 2
    top = (HEIGHT - (min(rows) + max(rows) + 1) * ART_CELL) // 2
    for x, y in cells:
        screen.rect(left + x * ART_CELL, top + y * ART_CELL, ART_CELL - 1, ART_CELL - 1, RED)
    screen.text(WIDTH / 2, HEIGHT - top + 30, verdict, "white", 22, "center")


def draw() -> None:
    screen.clear("black")
    if state in ("won", "lost"):
        draw_art(won_art if state == "won" else lost_art)
        return
    draw_box(PAD_X, PAD_Y, PAD_WIDTH, PAD_HEIGHT, RED)
    draw_box(lander.x, lander.height, LANDER_WIDTH, LANDER_HEIGHT, RED)
    draw_read_outs()


# Input


def handle(event: c4f.Event) -> None:
    if event.type == c4f.KEYDOWN and event.key in COMMANDS and event.key not in held:
        held.append(event.key)
    elif event.type == c4f.KEYUP and event.key in held:
        held.remove(event.key)


# Start


async def main() -> None:
    while True:
        for event in screen.events():
            handle(event)
        update()
        draw()
        await screen.frame(FPS)


await main()
