import copy
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import quarters.gym  # noqa: F401  (pytest has imported quarters before Gymnasium)
from rig import environment
from rig.catching import PROGRAM, manifest

NAMES = ("Lander", "Snake", "Tank", "Asteroids")
pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture
def make(cleanup):
    return lambda name, **options: cleanup.enter_context(
        gymnasium.make(f"quarters/{name}-v0", **options)
    )


@pytest.fixture
def catching(project, make):
    return lambda **options: make("Program", program=project(PROGRAM, manifest()), **options)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_each_game_passes_gymnasiums_checker(make, name):
    check_env(make(name), skip_render_check=True)


@pytest.mark.long
@pytest.mark.parametrize("obs_type", ["state", "pixels"])
@pytest.mark.parametrize("name", NAMES)
def test_each_game_passes_it_in_every_render_mode(make, name, obs_type, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    check_env(make(name, obs_type=obs_type))


@pytest.mark.parametrize("obs_type", ["state", "pixels"])
def test_any_program_passes_it_in_every_render_mode(catching, obs_type, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    check_env(catching(obs_type=obs_type))


def test_the_lander_falls_and_brakes_by_the_games_numbers(make):
    lander = make("Lander")
    assert lander.metadata["render_fps"] == 80
    (_, fall, drift), _ = lander.reset(seed=1)
    assert fall == pytest.approx(-1.635 / 50) and round(drift * 10) in range(5, 21)
    for action in (0, 0, 0, 1, 2):
        seen, *_ = lander.step(action)
    assert seen[1:] == pytest.approx([(-5 * 1.635 + 2) / 50, drift - 0.05])
    while not (result := lander.step(0))[2]:
        pass
    assert result[2:] == (True, False, {"is_success": False})


def test_rewards_add_up_and_the_limit_truncates(catching):
    game = catching()
    seen, _ = game.reset(seed=1)
    rewards = []
    for _ in range(48):
        seen, reward, terminated, truncated, _ = game.step({0: 0, -1: 1, 1: 2}[np.sign(seen[0])])
        rewards.append(reward)
    assert rewards == ([0] * 10 + [1, 0]) * 4
    assert (terminated, truncated) == (False, True)


def test_pixels_show_the_apple_where_the_state_has_it(catching):
    state, pixels = catching(render_mode="rgb_array"), catching(obs_type="pixels")
    for game in (state, pixels):
        game.reset(seed=3)
    apple, picture = int(state.step(0)[0][0]), pixels.step(0)[0]
    assert picture.shape == (100, 100, 3)
    assert list(picture[90 - 7 * 10, 50 + apple]) == [255, 0, 0]
    assert np.array_equal(state.render(), picture)


def test_the_first_picture_of_a_round_is_not_the_last_rounds(catching):
    state, pixels = catching(render_mode="rgb_array"), catching(obs_type="pixels")
    for seed in (3, None, None):
        apple, picture = int(state.reset(seed=seed)[0][0]), pixels.reset(seed=seed)[0]
        assert picture[:, 50 + apple].any() and not picture[30:].any()
        for game in (state, pixels) * 6:
            game.step(0)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_plays_as_its_environments_do_alone(make, mode):
    vector = gymnasium.make_vec("quarters/Lander-v0", 2, vectorization_mode=mode)
    try:
        vector.reset(seed=7)
        together = vector.step(np.array([1, 2]))[0]
    finally:
        vector.close()
    alone = make("Lander")
    alone.reset(seed=8)
    assert np.array_equal(together[1], alone.step(2)[0])


def test_wrong_use_is_named(catching):
    with pytest.raises(ValueError, match="obs_type must be one of"):
        catching(obs_type="rgb")
    game = catching()
    with pytest.raises(gymnasium.error.ResetNeeded):
        game.step(0)
    game.reset()
    with pytest.raises(ValueError, match="from 0 to 2, not -1"):
        game.step(-1)


def test_importing_quarters_registers_them_but_never_imports_gymnasium():
    for source in (
        "import gymnasium; gymnasium.make('quarters:quarters/Lander-v0').reset()",
        "import quarters, sys; assert 'gymnasium' not in sys.modules",
    ):
        subprocess.run([sys.executable, "-c", source], env=environment(), check=True)


def test_a_deep_copy_plays_on_as_the_original_does():
    with gymnasium.make("quarters/Snake-v0") as original:
        original.reset(seed=1)
        original.step(1)
        original.reset()
        original.step(2)
        with copy.deepcopy(original) as twin:
            ours, theirs = (
                [each.step(action)[0].tolist() for action in (0, 1, 2)] + [each.reset()[0].tolist()]
                for each in (original, twin)
            )
    assert ours == theirs
