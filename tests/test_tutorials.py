"""The tutorials' own programs, against what was recorded on the original libraries."""

import shutil

import pytest
from PIL import Image

import quarters
from rig import TUTORIALS, scenarios
from rig.media import BLUE, RED, WHITE, box_of, differing_pixels

RECORDED = scenarios.scenarios_in(TUTORIALS) if TUTORIALS.is_dir() else [(None, {"name": "absent"})]
ORANGE = (255, 165, 0)


@pytest.mark.parametrize(("program", "scenario"), RECORDED, ids=[s["name"] for _, s in RECORDED])
def test_a_scenario_plays_as_recorded(tutorials, program, scenario):
    scenarios.check(program, scenario)


@pytest.mark.long
def test_all_thirty_scenarios_play_in_the_page(tutorials, project, in_browser):
    folder = project(
        """
        import sys
        import scenarios
        for program, scenario in scenarios.scenarios_in("tutorials"):
            scenarios.check(program, scenario)
            print(sys.platform, scenario["name"])
        """
    )
    shutil.copy(scenarios.__file__, folder)
    shutil.copytree(tutorials, folder / "tutorials", copy_function=shutil.copyfile)
    page = in_browser(folder)
    page.until(lambda: page.state() in ("Finished", "Ended with an error") and page.output())
    page.until(lambda: page.output().count("\n") == 30 or page.state() != "Finished")
    assert page.output().splitlines() == [f"emscripten {each['name']}" for _, each in RECORDED], (
        page.messages()
    )


@pytest.mark.parametrize(
    ("name", "result"),
    [("free fall to crash", 3), ("winning landing", 5)],
    ids=["crash", "landing"],
)
def test_the_c4f_lander_flies_with_the_numbers_of_v2(tutorials, name, result):
    scenario = next(each for _, each in RECORDED if each["name"] == name)
    touchdown = scenario["sleeps"][0]["frame"]
    samples = {sample["frame"]: sample["values"] for sample in scenario["samples"]}
    swapped = [
        {kind: "left" if key == "right" else key for kind, key in event.items()}
        for event in scenario["events"]
    ]
    with quarters.start(tutorials / "lander/lander_c4f.py", draws=scenario["random"]) as game:
        for frame in range(1, touchdown + 1):
            scenarios.give_keys(game, swapped)
            game.step()
            for code in ("velocity", "height", "sideVelocity", "xPos") * (frame in samples):
                assert game.eval(code) == pytest.approx(samples[frame][code])
        printed = [float(word) for word in game.output.split()]
        assert printed == pytest.approx([float(word) for word in scenario["stdout"][0].split()])
        before = game.time
        game.step()
        assert game.time - before == pytest.approx(result + 1 / 80, abs=0.001)
        assert game.eval("height, sideVelocity") == (400, 7)


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("lander/lander_v1.py", "1 / 2 == 0"),
        ("lander/lander_v2.py", "1 / 2 == 0"),
        ("spaceship/spaceship.py", "1 / 2 == 0"),
        ("snake/snake.py", "1 / 2 == 0.5"),
        ("tank/tank.py", "arcade.VERSION == '2.6.17'"),
    ],
)
def test_each_dialect_is_detected(tutorials, program, expected):
    with quarters.start(tutorials / program) as game:
        game.step()
        assert game.eval(expected)


def recorded_picture(tutorials, game):
    return Image.open(tutorials / game / "screenshot.png").convert("RGB")


def near(one, other, pixels=2):
    return one and other and all(abs(a - b) <= pixels for a, b in zip(one, other, strict=True))


def test_the_tank_in_its_recorded_pose_is_the_recorded_picture(tutorials):
    program, scenario = next(each for each in RECORDED if each[1]["name"].startswith("fade in"))
    with quarters.start(program) as game:
        while game.frame < 255:
            scenarios.give_keys(game, scenario["events"])
            game.step()
        above_the_label = (0, 0, 800, 550)
        ours, recorded = game.screenshot(), recorded_picture(tutorials, "tank")
        assert differing_pixels(ours.crop(above_the_label), recorded.crop(above_the_label)) == 0
        assert game.texts() == ["('角色角度: -45',)"]


def started(live, program, size):
    game = live(program, "--seed", 1)
    game.until(lambda: game.screenshot().size == size and game.screenshot().getbbox())
    return game


@pytest.mark.parametrize("name", ["lander_v1.py", "lander_v2.py", "lander_c4f.py"])
def test_the_lander_obeys_its_keys(tutorials, live, name):
    game = started(live, tutorials / "lander" / name, (810, 610) if "c4f" in name else (800, 600))
    if "c4f" not in name:
        pad = (300, 500, 800, 600)
        expected = box_of(recorded_picture(tutorials, "lander").crop(pad), RED)
        game.until(lambda: near(box_of(game.screenshot().crop(pad), RED), expected))

    def shows_the_lander():
        left, top, right, bottom = box_of(game.screenshot().crop((0, 55, 800, 500)), RED) or [0] * 4
        return near((right - left, bottom - top), (20, 30), 1)

    def has_obeyed():
        """v1 prints its gravity, and the others their drift at touchdown, which starts under 21."""
        words = game.output().split()
        return "-2.0" in words if "v1" in name else any(float(each) > 21 for each in words[1::2])

    def press_anew():  # each new round forgets the keys
        key = "down" if "v1" in name else "left"
        game.key_up(key)
        game.key_down(key)

    game.until(shows_the_lander)
    game.until(lambda: has_obeyed() or press_anew())


def test_the_snake_eats_and_grows(tutorials, live):
    game = started(live, tutorials / "snake/snake.py", (600, 600))
    assert game.title() == "Snake Game"
    assert game.screenshot().getpixel((50, 500)) == BLUE
    field, heading = (5, 60, 595, 595), (5, 5, 595, 60)
    assert near(box_of(game.screenshot().crop(field), WHITE), (285, 230, 306, 251))
    ours = box_of(game.screenshot().crop(heading), WHITE)
    recorded = box_of(recorded_picture(tutorials, "snake").crop(heading), WHITE)
    assert near(ours[1::2], recorded[1::2], 3)
    game.until(lambda: box_of(game.screenshot(), ORANGE) or game.tap("w"))


@pytest.mark.parametrize("name", ["tank.py", "tank_shooting.py"])
def test_the_tank_turns_anticlockwise_and_drives(tutorials, live, name):
    game = started(live, tutorials / "tank" / name, (800, 650))
    assert game.title() == "旋转角色"

    def part(*box):
        return game.screenshot().crop(box).point(lambda level: 255 * (level > 20)).getbbox()

    label = (0, 555, 300, 595)
    before = game.screenshot().crop(label)
    game.key_down("left")
    game.until(lambda: game.screenshot().crop(label) != before)
    game.key_up("left")
    game.key_down("up")
    game.until(lambda: part(0, 0, 340, 550))
    game.key_up("up")
    if "shooting" in name:
        laser = (54, 187, 245)
        game.key_down("left")  # it may stand at the edge, where a shot outwards is gone at once
        game.until(lambda: box_of(game.screenshot(), laser) or game.tap("space"))


def test_the_spaceship_thrusts_among_stand_ins(tutorials, live):
    game = started(live, tutorials / "spaceship/spaceship.py", (800, 600))
    corner = (50, 20, 200, 100)
    recorded = box_of(recorded_picture(tutorials, "spaceship").crop(corner), WHITE, 20)
    assert near(box_of(game.screenshot().crop(corner), WHITE, 20)[::3], recorded[::3], 3)
    flame = (255, 150, 40)
    assert not box_of(game.screenshot(), flame, 10)
    game.key_down("up")
    game.until(lambda: box_of(game.screenshot(), flame, 10))
    game.until(lambda: "stand-ins" in game.messages())
