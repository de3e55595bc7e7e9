"""Steps a second of the environments, beside Gymnasium's LunarLander-v3, which needs Box2D."""

import random
import statistics
import sys
import time

import gymnasium
from bench import heading, row

PEER = "LunarLander-v3"
OURS = [f"quarters:quarters/{name}-v0" for name in ("Lander", "Snake", "Tank", "Asteroids")]
STEPS, TURNS = 3000, 11


def pace(environment, chance):
    """With random actions, resets included."""
    actions = [chance.randrange(environment.action_space.n) for _ in range(STEPS)]
    began = time.process_time()
    for action in actions:
        _, _, terminated, truncated, _ = environment.step(action)
        if terminated or truncated:
            environment.reset()
    return STEPS / (time.process_time() - began)


environments = {name: gymnasium.make(name) for name in (PEER, *OURS)}
chance = random.Random(1)
paces = {name: [] for name in environments}
for environment in environments.values():
    environment.reset(seed=1)
for _ in range(TURNS):  # in turns, so that a busy machine slows all alike
    for name, environment in environments.items():
        paces[name].append(pace(environment, chance))

heading("Environment", "Steps a second", f"Ratio to {PEER}")
ratios = {}
for name, own in paces.items():
    ratios[name] = statistics.median(a / b for a, b in zip(own, paces[PEER], strict=True))
    row(name.removeprefix("quarters:"), f"{statistics.median(own):,.0f}", f"{ratios[name]:.2f}")
sys.exit(0 if ratios[OURS[0]] >= 3 else "The lander misses its bound.")
