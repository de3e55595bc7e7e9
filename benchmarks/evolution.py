"""Evolves pilots, and tries them on rounds that they never trained on.

benchmarks/evolution.py [lander] [earth] [snake] [tank] [asteroids] [--trained | --keep]

With --trained, the pilots that come with Quarters are tried, and none is evolved.
With --keep, the new pilots of seed 1 take their place.
"""

import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from bench import heading, row

from quarters.evolve.rounds import Rounds
from quarters.pilots.pilot import pilot_file, read_pilot
from quarters.project.pilot_section import read_piloting
from quarters.project.project import GAMES, GAMES_FOLDER, open_project

UNSEEN = range(1000, 1030)  # training draws its seeds from 2**53
WHOLE_GAME = 10_800  # frames: three minutes of the tank or of asteroids
EARTH = {b"GRAVITY = -1.635": b"GRAVITY = -9.81", b"BRAKE = 2.0": b"BRAKE = 12.0"}
TRAINED = "--trained" in sys.argv


def evolved(program, seed, folder):
    """The pilot, its generations, and the CPU seconds of the command and its worker."""
    if TRAINED:
        out, seconds = pilot_file(Path(program).name), 0
    else:
        out = folder / f"{Path(program).name}-{seed}.pilot"
        words = ["evolve", program, "--seed", seed, "--workers", 1, "--out", out]
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = [sys.executable, "-m", "quarters", *map(str, words)]
        subprocess.run(command, check=True, capture_output=True)
        seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
        if "--keep" in sys.argv and program in GAMES and seed == 1:
            shutil.copy(out, pilot_file(program))
    pilot, table = read_pilot(out.name, out.read_bytes())
    return pilot, len(table["evolution"]["history"]), seconds


def landings(program, pilot, starts):
    """From these drifts, places and heights."""
    count = 0
    with Rounds(open_project(program)) as rounds:
        policy, piloting = pilot.policy(rounds.piloting), rounds.piloting
        for drift, x, height in starts:
            reset = f"state, lander = 'flying', Lander({drift}, 0, {x}, {height})"
            rounds.piloting = replace(piloting, reset=statements(reset), frames=WHOLE_GAME)
            count += rounds.play(policy, 0).has_reached_goal
    return count


def statements(source):
    least = {"actions": {"a": []}, "observations": {"o": "0"}, "reward": "0", "end": "0"}
    return read_piloting({**least, "reset": source}).reset


def lander(program, seeds, folder):
    chance = random.Random(1)
    drifts = [(drift, 200, 400) for drift in range(5, 21)]
    others = [
        (chance.randint(5, 20), chance.uniform(110, 640), chance.uniform(180, 600))
        for _ in range(200)
    ]
    heading("Seed", "Generations", "CPU seconds", "Of 16 drifts", "Of 200 other starts")
    times, passes = [], []
    for seed in seeds:
        pilot, generations, seconds = evolved(program, seed, folder)
        usual, unusual = landings(program, pilot, drifts), landings(program, pilot, others)
        row(seed, generations, f"{seconds:.1f}", usual, unusual)
        times.append(seconds)
        passes.append(usual == 16 and unusual >= 190)
    print(f"Median: {statistics.median(times):.1f} s")
    return all(passes), statistics.median(times)


def moon(folder):
    all_land, seconds = lander("lander", [1] if TRAINED else range(1, 11), folder)
    return all_land and seconds < 30


def earth(folder):
    program = folder / "lander"
    open_project(GAMES_FOLDER / "lander").write_to(program)
    source = (program / "lander.py").read_bytes()
    for old, new in EARTH.items():
        assert old in source
        source = source.replace(old, new)
    (program / "lander.py").write_bytes(source)
    return lander(program, [1], folder)[0]


def mean_score(game, policy_for, actions=None):
    project = open_project(game)
    if actions:
        toml = project.files["game.toml"].decode()
        own = toml[toml.index("[pilot.actions]") : toml.index("[pilot.observations]")]
        lines = "".join(f"a{number} = {keys}\n" for number, keys in enumerate(actions))
        toml = toml.replace(own, f"[pilot.actions]\n{lines}")
        project = replace(project, files={**project.files, "game.toml": toml.encode()})
    with Rounds(project) as rounds:
        rounds.piloting = replace(rounds.piloting, frames=WHOLE_GAME)
        policy = policy_for(rounds.piloting)
        scores = []
        for seed in UNSEEN:
            rounds.play(policy, seed)
            scores.append(rounds.game.names["score"])
        return statistics.mean(scores) / (10 if game == "snake" else 1)  # there, foods


def at_random(piloting):
    chance = random.Random(1)
    return lambda seen: chance.randrange(len(piloting.actions))


def scoring(game, folder):
    pilot, generations, seconds = evolved(game, 1, folder)
    keys = ["left", "right", "up", "down", "space"]
    chords = [[key for bit, key in enumerate(keys) if chord >> bit & 1] for chord in range(32)]
    score = mean_score(game, pilot.policy)
    peers = [
        mean_score(game, at_random),
        mean_score(game, at_random, chords),
        mean_score(game, at_random, [[]]),
    ]
    heading("Generations", "CPU seconds", "Pilot", "Random actions", "Random keys", "No keys")
    row(generations, f"{seconds:.0f}", *(f"{each:.1f}" for each in (score, *peers)))
    return seconds < 600 and score >= (20 if game == "snake" else 3 * max(peers))


PARTS = {
    "lander": moon,
    "earth": earth,
    "snake": lambda folder: scoring("snake", folder),
    "tank": lambda folder: scoring("tank", folder),
    "asteroids": lambda folder: scoring("asteroids", folder),
}
missed = []
with tempfile.TemporaryDirectory() as scratch:
    usual = [part for part in PARTS if not (TRAINED and part == "earth")]
    for part in [word for word in sys.argv[1:] if not word.startswith("--")] or usual:
        print(f"\n{part}\n")
        if not PARTS[part](Path(scratch)):
            missed.append(part)
sys.exit(f"These miss their bounds: {', '.join(missed)}" if missed else 0)
