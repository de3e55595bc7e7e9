import pytest

from quarters.project.touch_keys import touch_keys

ARROWS = ["left", "up", "down", "right"]


@pytest.mark.parametrize(
    ("source", "left", "middle", "right"),
    [
        ('wn.onkey(go, "Up")\nwn.onkeypress(fire, "space")\npen.write("x")', ["up"], [], ["space"]),
        (
            'for k in "Up", "Down", "Left", "Right", "w", "a", "s", "d":\n onkey(go, k)',
            ARROWS,
            [],
            [],
        ),
        ("if key == simplegui.KEY_MAP['left'] or chr(key) == 'P': pass", ["left"], ["p"], []),
        (
            "held[K_a], held[pygame.K_d], pygame.K_LSHIFT, K_ESCAPE",
            ["a", "d"],
            ["escape"],
            ["left shift"],
        ),
        (
            "arcade.key.W, arcade.key.S, arcade.key.UP, arcade.key.DOWN",
            ["up", "down"],
            [],
            ["w", "s"],
        ),
        ("pygame.key.get_pressed()  # K_UP\nprint('left')", [], [], []),
    ],
)
def test_the_keys_come_from_the_source(source, left, middle, right):
    assert touch_keys({"main.py": source.encode()}) == {
        "left": left,
        "middle": middle,
        "right": right,
    }


def test_game_toml_comes_first():
    files = {"main.py": b"K_UP", "game.toml": b"[touch]\nright = ['x']"}
    assert touch_keys(files) == {"right": ["x"]}
