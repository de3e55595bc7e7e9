"""Whatever a user does in whatever order, the editor and the storage hold what was typed."""

import pytest

from rig.walk.steps import STEPS
from rig.walk.walker import Walker

LONG_WALKS = [pytest.param(seed, 1000, marks=pytest.mark.long) for seed in range(1, 21)]
# Painting without a graphics card is much of a step's time.
SMALL = {"viewport": {"width": 1100, "height": 640}, "device_scale_factor": 0.5}


@pytest.mark.timeout(1200)
@pytest.mark.parametrize(("seed", "steps"), [(0, 150), *LONG_WALKS])
def test_nothing_is_lost_on_a_random_walk(profile, seed, steps):
    walker = Walker(profile(**SMALL), STEPS, seed)
    walker.walk(steps)
    assert len(walker.counts) > len(STEPS) / 2
