"""Whatever a user does in whatever order, the editor and the storage hold what was typed."""

import pytest

from rig.walk.steps import STEPS
from rig.walk.walker import Walker

LONG_WALKS = [pytest.param(seed, 500, marks=pytest.mark.long) for seed in range(1, 41)]


@pytest.mark.timeout(1200)
@pytest.mark.parametrize(("seed", "steps"), [(0, 150), *LONG_WALKS])
def test_nothing_is_lost_on_a_random_walk(profile, seed, steps):
    walker = Walker(profile(), STEPS, seed)
    walker.walk(steps)
    print(dict(walker.counts))
    assert len(walker.counts) > len(STEPS) / 2
