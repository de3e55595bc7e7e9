import pytest

from quarters.project.manifest import read_manifest
from quarters.project.project import GAMES, open_project


def read(text, encoding="utf-8"):
    return read_manifest({"game.toml": text.encode(encoding)})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_version_1_is_read_however_it_was_saved(encoding):
    text = 'version\xa0= 1 # süß\r\n[touch]\r\nleft = ["Left", "A"]\r\nright = ["Enter"]\r\n[x]'
    assert read(text, encoding).touch == {"left": ["left", "a"], "right": ["return"]}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("version = 2", "version = 2"),
        ("[touch\n", "line 1"),
        ("[touch]\nleft = [“up”]", 'line 2: Instead of “, write: "'),
        ("[Tuoch]", 'Tuoch: Did you mean "touch"'),
        ("touch = 3", "game.toml, touch:"),
        ("[touch]\ntop = []", "touch.top"),
        ("[touch]\nleft = 'up'", "touch.left"),
        ("[touch]\nleft = ['fire']", "touch.left: There is no key named 'fire'"),
        ("[touch]\nleft = [1]", "no key named 1"),
    ],
)
def test_a_mistake_is_named(text, said):
    with pytest.raises(ValueError, match=said):
        read(text)


@pytest.mark.parametrize("name", GAMES)
def test_each_game_can_be_steered_and_paused_by_touch(name):
    keys = {key for side in read_manifest(open_project(name).files).touch.values() for key in side}
    assert {"left", "right", "up", "p"} <= keys
