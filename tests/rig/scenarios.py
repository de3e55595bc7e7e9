"""Plays the tutorials' recorded scenarios. It also runs in the page, so it needs no pytest."""

import json
import math
from pathlib import Path

import quarters

GAMES = ("lander", "snake", "tank", "spaceship")


def scenarios_in(folder):
    return [
        (Path(folder) / game / scenario["program"], scenario)
        for game in GAMES
        for scenario in json.loads((Path(folder) / game / "expected.json").read_bytes())
    ]


def agrees(value, expected):
    if isinstance(expected, list):
        return len(value) == len(expected) and all(map(agrees, value, expected))
    if isinstance(expected, float):
        return math.isclose(value, expected, rel_tol=1e-9, abs_tol=1e-9)
    return value == expected


def give_keys(game, events):
    for event in events:
        if event["frame"] == game.frame + 1:
            (game.key_down if "down" in event else game.key_up)(event.get("down") or event["up"])


def check(program, scenario):
    samples = {sample["frame"]: sample for sample in scenario["samples"]}
    sleeps = []
    options = {"python": scenario.get("python"), "draws": scenario["random"]}
    with quarters.start(program, seed=0, **options) as game:
        for frame in range(1, max(samples) + 1):
            give_keys(game, scenario["events"])
            before = game.time
            game.step()
            assert game.frame == frame
            if game.time - before >= 1:
                # The lander's frame ends before its pause, and the snake's after.
                paused_in = frame - program.name.startswith("lander")
                sleeps.append({"frame": paused_in, "seconds": int(game.time - before)})
            sample = samples.get(frame, {})
            for code, expected in {**sample.get("values", {}), **sample.get("locals", {})}.items():
                value = game.eval(code)
                assert agrees(value, expected), f"frame {frame}: {code} is {value}, not {expected}"
        assert sleeps == scenario.get("sleeps", []), sleeps
        assert game.output.splitlines() == scenario.get("stdout", []), game.output
        if "error" in scenario:
            _check_error(game, scenario)


def _check_error(game, scenario):
    give_keys(game, scenario["events"])
    try:
        game.step()
    except quarters.ProgramError as error:
        cause = error.__cause__
        found = {"frame": game.frame + 1, "type": type(cause).__name__, "message": str(cause)}
        assert found == scenario["error"], found
    else:
        raise AssertionError("The program did not fail.")
