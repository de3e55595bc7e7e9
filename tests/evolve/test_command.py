import json
import re
import signal
import sys
from contextlib import closing
from xml.etree import ElementTree

import psutil
import pytest

from quarters.cli import main
from quarters.evolve.plot import plot
from quarters.evolve.progress import Generation
from quarters.evolve.rounds import Rounds
from quarters.pilots.pilot import read_pilot
from quarters.project.project import open_project
from rig import ROOT, eventually
from rig.catching import PROGRAM, manifest
from rig.cluster import Cluster
from rig.command import Command

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def evolve(project, tmp_path, monkeypatch, capsys):
    """Gives the status and the messages."""
    monkeypatch.chdir(tmp_path)

    def run(*words, source=PROGRAM, **changes):
        folder = project(source, manifest(**changes))
        if not {"--workers", "--cluster"} & set(words):
            words = (*words, "--workers", 1)
        status = main(["evolve", str(folder), "--lang", "en", *map(str, words)])
        return status, capsys.readouterr().err

    return run


def mean_reward(folder, file):
    with Rounds(open_project(folder)) as rounds:
        policy = read_pilot("", file.read_bytes())[0].policy(rounds.piloting)
        return sum(rounds.play(policy, seed).reward for seed in range(10)) / 10


def test_it_evolves_a_pilot_until_the_goal_is_always_reached(evolve, tmp_path):
    status, said = evolve("--seed", 1, goal='"caught == 4"', generations=20)
    assert status == 0
    assert "Generation 1 of 20: best 4.0" in said and "Generation 20" not in said
    assert "reached the goal in every round" in said
    assert mean_reward(tmp_path / "game", tmp_path / "game.pilot") == 4
    assert len(ElementTree.parse(tmp_path / "game.fitness.svg").findall(f"{SVG}polyline")) == 2
    assert sorted(path.name for path in (tmp_path / "game").iterdir()) == ["game.toml", "main.py"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_a_killed_worker_and_more_workers_change_nothing(evolve, tmp_path, cleanup):
    words = ["evolve", tmp_path / "game", "--seed", 5, "--generations", 1000, "--workers", 2]
    evolve("--seed", 6, "--generations", 1, "--out", "other.pilot")
    command = cleanup.enter_context(closing(Command(*words, cwd=tmp_path)))
    eventually(lambda: "Generation 1 " in command.messages(), describe=command.messages)
    workers = psutil.Process(command.process.pid).children()
    workers[0].kill()
    eventually(lambda: "Generation 3 " in command.messages(), describe=command.messages)
    command.process.send_signal(signal.SIGINT)
    assert command.status() == 0
    assert "The same command goes on" in command.messages()
    assert "Traceback" not in command.messages()
    assert not any(worker.is_running() for worker in workers)

    done = len(json.loads((tmp_path / "game.pilot").read_text())["evolution"]["history"])
    said = evolve("--generations", done + 1)[1]
    assert re.findall(r"Generation (\d+)", said) == [str(done + 1)]
    evolve("--seed", 5, "--generations", done + 1, "--out", "straight.pilot")
    assert (tmp_path / "game.pilot").read_text() == (tmp_path / "straight.pilot").read_text()
    assert (tmp_path / "game.pilot").read_text() != (tmp_path / "other.pilot").read_text()


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_pilot(evolve, tmp_path, cleanup):
    evolve("--seed", 5, "--generations", 4, "--out", "local.pilot")
    dask = cleanup.enter_context(Cluster(tmp_path))
    doomed, _ = dask.add_worker(), dask.add_worker()
    words = ["evolve", "game", "--seed", 5, "--generations", 4, "--cluster", dask.address]
    command = cleanup.enter_context(closing(Command(*words, cwd=tmp_path)))
    eventually(lambda: "Generation 1 " in command.messages(), describe=command.messages)
    doomed.process.kill()
    assert command.status() == 0, command.messages()
    assert (tmp_path / "game.pilot").read_text() == (tmp_path / "local.pilot").read_text()


def test_a_file_that_is_in_the_way_is_left_alone(evolve, tmp_path):
    evolve("--seed", 1, "--generations", 1)
    before = (tmp_path / "game.pilot").read_text()
    for status, said in (evolve("--seed", 2), evolve(frames=50), evolve(source=PROGRAM + "#")):
        assert status == 2 and "another seed, program or game.toml" in said
    assert (tmp_path / "game.pilot").read_text() == before
    for text in ("my homework", before.replace('"population"', '"crowd"')):
        (tmp_path / "game.pilot").write_text(text)
        assert evolve() == (2, "game.pilot is not a pilot's file, or it is damaged.\n")
        assert (tmp_path / "game.pilot").read_text() == text


def test_a_wrong_expression_ends_it_before_training(evolve, tmp_path):
    status, said = evolve(observations__apple='"appel"')
    assert (status, said.partition(":")[0]) == (2, "game.toml, pilot.observations.apple")
    assert not (tmp_path / "game.pilot").exists()


def test_a_failure_that_only_a_good_pilot_meets_is_the_programs(evolve):
    status, said = evolve(source=PROGRAM.replace("height -= 1", "height -= 1; assert caught < 3"))
    assert status == 1 and "main.py, line 18" in said and "Traceback" not in said


def test_a_program_without_the_section_is_told_what_it_needs(project, capsys):
    assert main(["evolve", str(project(PROGRAM)), "--lang", "en"]) == 2
    assert "with a [pilot] section" in capsys.readouterr().err


@pytest.mark.parametrize("values", [[(0, 0)], [(1e300, 1e300)] * 2, [(3, -7), (0.5, 0.25)] * 300])
def test_the_plot_keeps_its_lines_inside_and_a_name_as_text(values):
    image = ElementTree.fromstring(plot("<a & b>", [Generation(*each) for each in values], "zh"))
    assert {"<a & b>", "世代"} <= {text.text for text in image.findall(f"{SVG}text")}
    for line in image.findall(f"{SVG}polyline"):
        for x, y in (map(float, point.split(",")) for point in line.get("points").split()):
            assert 80 <= x <= 690 and 56 <= y <= 344


@pytest.mark.long
def test_the_manuals_pong_gets_a_pilot_that_hardly_misses(project, tmp_path):
    page = (ROOT / "docs/game-toml.md").read_text(encoding="utf-8")
    source, toml = (
        re.search(rf"```{kind}\n(.*?)```", page, re.S)[1] for kind in ("python", "toml")
    )
    folder, out = project(source, {"game.toml": toml}), tmp_path / "pong.pilot"
    assert main(["evolve", str(folder), "--seed", "1", "--workers", "1", "--out", str(out)]) == 0
    assert mean_reward(folder, out) >= 2.5  # the ball comes three times in a round
