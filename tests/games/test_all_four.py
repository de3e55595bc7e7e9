import ast
import random
import runpy

import pytest
from PIL import Image

from quarters.project.project import GAMES, GAMES_FOLDER
from rig import ROOT, pilots
from rig.media import differing_pixels

each_game = pytest.mark.parametrize("name", GAMES)
# The size of every list, set, dict and sprite list that the program has at its top.
SIZES = """{
    name: len(value) for name, value in globals().items()
    if not name.startswith("_") and hasattr(type(value), "__len__") and not isinstance(value, str)
}"""


def started(open_game, name):
    game = open_game(name)
    game.tap("space")
    game.tap("up")
    game.step(2)
    return game


@each_game
def test_p_pauses_and_resumes(open_game, name):
    game = started(open_game, name)
    game.key_down("left")
    game.step()
    game.tap("p")
    game.step(2)
    paused = game.screenshot()
    game.key_up("left")
    game.wait(3)
    assert (game.screenshot(), "Paused" in game.texts()) == (paused, True)
    game.tap("p")
    game.step(2)
    assert "Paused" not in game.texts()
    assert not game.eval("globals().get('held')"), "a key released in the pause must not stick"


@pytest.mark.slow
@each_game
def test_every_word_on_the_screen_comes_from_one_place(open_game, name):
    game = open_game(name)
    game.eval("WORDS.update({key: '#' for key in WORDS})")
    seen, chance, hands = set(), random.Random(1), pilots.Hands(game)
    for _ in range(300):
        hands.hold(chance.choice(["up", "left", "space", "p", None, None]))
        game.step(15)
        seen.update(game.texts())
    assert "#" in seen
    assert [text for text in seen if any(map(str.isalpha, text))] == []


@each_game
def test_it_imports_nothing_of_quarters(name):
    tree = ast.parse((GAMES_FOLDER / name / f"{name}.py").read_bytes())
    imports = [ast.unparse(n) for n in ast.walk(tree) if isinstance(n, ast.Import | ast.ImportFrom)]
    assert imports
    assert not [line for line in imports if "quarters" in line]


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("frames", [10_000, pytest.param(100_000, marks=pytest.mark.long)])
def test_random_keys_raise_nothing_and_grow_no_list(open_game, name, frames):
    game = open_game(name)
    chance, hands, first = random.Random(2), pilots.Hands(game), game.eval(SIZES)
    while game.frame < frames:
        hands.hold(*chance.sample(["up", "down", "left", "right", "space"], chance.randrange(3)))
        if chance.random() < (0.5 if game.eval("state") == "paused" else 0.01):
            game.tap("p")
        game.step(chance.randrange(1, 25))
        grown = {
            key: size for key, size in game.eval(SIZES).items() if size > first.get(key, 0) + 20
        }
        assert not grown
    assert not game.finished


@pytest.mark.slow
def test_the_committed_art_is_what_the_script_makes():
    made = runpy.run_path(str(ROOT / "scripts" / "make_art.py"))["assets"]()
    committed = [path for name in GAMES for path in (GAMES_FOLDER / name).iterdir()]
    media = {
        f"{path.parent.name}/{path.name}" for path in committed if path.suffix in (".png", ".wav")
    }
    assert media == set(made)
    for name, asset in made.items():
        if isinstance(asset, bytes):
            assert (GAMES_FOLDER / name).stat().st_size == len(asset), name
        else:
            with Image.open(GAMES_FOLDER / name) as image:
                assert differing_pixels(image.convert("RGB"), asset.convert("RGB")) == 0, name
