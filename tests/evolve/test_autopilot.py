"""A pilot plays on all three hosts, and those that come with Quarters play well."""

import json
from dataclasses import replace

import pytest

from quarters.cli import main
from quarters.evolve.progress import read_progress
from quarters.evolve.rounds import Rounds
from quarters.pilots.pilot import Pilot, trained_pilot
from quarters.project.project import open_project
from rig import ROOT
from rig.catching import PROGRAM, manifest
from rig.media import box_of

TELLING = PROGRAM.replace("while True:", "while caught + missed < 6:") + "print(caught, missed)\n"
FOLLOWER = Pilot(["apple"], {"stay": [0.5, 0], "left": [0, -1], "right": [0, 1]})


@pytest.fixture
def words(project, tmp_path):
    (tmp_path / "good.pilot").write_text(json.dumps(FOLLOWER.table()))
    return [str(project(TELLING, manifest())), "--seed", "1", "--pilot", f"{tmp_path}/good.pilot"]


def test_headless_it_catches_all_and_its_recording_plays_without_it(words, tmp_path, capsys):
    assert main(["run", *words[:3], "--headless"]) == 0
    assert capsys.readouterr().out != "6 0\n"
    assert main(["run", *words, "--headless", "--record", f"{tmp_path}/a.qrec"]) == 0
    assert main(["replay", f"{tmp_path}/a.qrec", "--headless"]) == 0
    assert capsys.readouterr().out == "6 0\n" * 2


def test_it_catches_all_on_a_live_host(live, words):
    game = live(*words)
    assert game.until(game.output) == "6 0\n"


@pytest.mark.parametrize("host", ["--headless", "--browser"])
@pytest.mark.parametrize(
    ("pilot", "said"),
    [
        ("lander", "another game: game.toml has no pilot.observations.height"),
        ("nowhere.pilot", 'no file or folder named "nowhere.pilot"'),
        (str(ROOT / "README.md"), "is not a pilot's file"),
    ],
)
def test_a_wrong_pilot_is_refused_before_the_run(words, capsys, host, pilot, said):
    assert main(["run", words[0], host, "--pilot", pilot, "--lang", "en"]) == 2
    assert said in capsys.readouterr().err


def test_a_pilot_of_the_first_version_still_lands():
    file = ROOT / "tests" / "fixtures" / "lander-1.pilot"
    pilot = read_progress(file.name, file.read_bytes()).champion
    with Rounds(open_project("lander")) as rounds:
        assert rounds.play(pilot.policy(rounds.piloting), 1).has_reached_goal


# Random keys earn a third of these at most.
@pytest.mark.parametrize(
    ("name", "least"), [("lander", 50), ("snake", 20), ("tank", 600), ("asteroids", 450)]
)
def test_a_trained_pilot_plays_well(name, least):
    with Rounds(open_project(name)) as rounds:
        rounds.piloting = replace(rounds.piloting, frames=3600)
        policy = trained_pilot(name).policy(rounds.piloting)
        assert sum(rounds.play(policy, seed).reward for seed in (1, 2)) / 2 >= least


@pytest.mark.long
def test_the_gallery_shows_a_pilot_at_play_and_then_lets_the_player_start(profile):
    def tail():
        return box_of(tab.screenshot(), (255, 165, 0), 3)

    tab = profile().open()
    tab.follow("Watch a pilot", tab.page.get_by_role("article", name="Snake"))
    tab.until(tail)
    tab.follow("Play")
    tab.until(lambda: box_of(tab.screenshot(), (90, 190, 255), 6))  # the notice with the keys
    assert not tail()
