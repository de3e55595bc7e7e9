import pytest

import quarters
from rig.media import RED, beep, box_of


@pytest.fixture
def drawn(play):
    def draw(line):
        game = play(f"from c4f import *\nscreen = Screen(100, 100)\nscreen.{line}\nawait sleep(9)")
        game.wait(1)
        return game.screenshot()

    return draw


@pytest.mark.parametrize(
    "colour",
    ["Red", "#f00", "#FF0000ff", "rgb(255, 0, 0)", "rgb(100% 0% 0% / 1)", "hsl(360, 100%, 50%)"],
)
def test_colours_are_those_of_css(drawn, colour):
    assert box_of(drawn(f"rect(30, 40, -20, 10, {colour!r})"), RED, 0) == (10, 40, 30, 50)


@pytest.mark.parametrize(
    "line",
    [
        "rect(float('nan'), 0, 5, 5)",
        "circle(1e300, 5, 5)",
        "line(float('inf'), 0, float('inf'), 5)",
        "text(1e30, 0, 'a')",
        "polygon([(-1e9, -1e9), (1e9, -1e9), (0, -5)])",
    ],
)
def test_what_is_far_away_or_nowhere_is_not_drawn(drawn, line):
    assert drawn(line).getbbox() is None


@pytest.mark.parametrize(
    "line",
    ["rect(0, 0, 5, 5, 'rde')", "rect('0', 0, 5, 5)", "circle(None, 0, 5)", "pressed('lfet')"],
)
def test_a_wrong_argument_fails_on_its_own_line(drawn, line):
    with pytest.raises(quarters.ProgramError, match="line 3"):
        drawn(line)


def test_frames_keep_their_rate_after_a_sleep(play):
    game = play(
        """
        from c4f import *
        screen = Screen(9, 9)
        hum = Sound("a.wav")
        hum.play(loop=True)
        await sleep(1)
        while True:
            await screen.frame(80)
        """,
        {"a.wav": beep(0.1)},
    )
    game.step(81)
    assert game.time == 2
    assert game.eval("hum.playing, hum.stop(), hum.playing") == (True, None, False)
