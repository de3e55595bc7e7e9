"""The reference's examples run, and do what their entries say."""

import json

import pytest

from buildkit import reference
from quarters.core.built import BUILT
from rig.pilots import Hands

ENTRIES = json.loads((reference.FOLDER / "en.json").read_bytes())


def name_of(entry):
    return f"{entry['library']}.{entry['calls'][0].partition('(')[0]}"


@pytest.mark.slow
@pytest.mark.parametrize("entry", ENTRIES, ids=name_of)
def test_an_example_shows_something_and_answers_the_input_that_it_names(play, capsys, entry):
    files = {name: (BUILT / path).read_bytes() for name, path in entry["files"].items()}
    game = play(entry["program"], files)
    game.wait(2)
    seen = {(game.screenshot().tobytes(), game.output, *game.sounds())}
    assert len(game.screenshot().getcolors(1 << 24)) > 1

    hands = Hands(game)
    for key in ("up", "left", "space", None):
        hands.hold(key)
        if key is None:
            game.click(50, 50)
        game.wait(0.2)
        seen.add((game.screenshot().tobytes(), game.output, *game.sounds()))
    takes_input = any(word in entry["text"] for word in (" key", "Space", "mouse"))
    assert len(seen) > 1 or not takes_input
    assert capsys.readouterr().err == ""


def test_the_buttons_of_simplegui_work(play):
    def start(name):
        [entry] = [each for each in ENTRIES if name_of(each) == f"simplegui.{name}"]
        files = {name: (BUILT / path).read_bytes() for name, path in entry["files"].items()}
        game = play(entry["program"], files)
        game.step()
        return game

    game = start("frame.add_button")
    game.press_button("+1")
    game.step()
    assert "1" in game.texts()
    game = start("load_sound")
    game.press_button("Play")
    game.step()
    assert game.sounds() == ["coin.wav"]


WHOLE = """
frame = '''
start()

def draw():
    $draw

$more

end()
'''
[[entry]]
calls = ["pen.dot(size)"]
en = "A dot"
de = "Ein Punkt"
vi = "Một chấm"
zh = "圆点"
draw = "pen.dot(3)"
"""


def test_an_entry_fills_its_frame():
    [entry] = reference.entries("turtle", WHOLE, "de")
    assert entry["program"] == "start()\n\ndef draw():\n    pen.dot(3)\n\nend()\n"
    assert (entry["text"], entry["own"]) == ("Ein Punkt", [3])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"圆点"', '""', "it has no text in zh"),
        ("dot(3)", "dots(3)", "its example lacks dot"),
        ("draw =", "drew =", "drew has no place"),
    ],
)
def test_the_build_refuses_an_entry_that_is_not_whole(old, new, said):
    with pytest.raises(ValueError, match=said):
        reference.entries("turtle", WHOLE.replace(old, new), "en")
