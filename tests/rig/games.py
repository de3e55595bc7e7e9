"""The first moves of the four games, on any host that has keys and a picture."""

from rig.media import box_of

ICE, ORANGE = (90, 190, 255), (255, 165, 0)
# A key to hold, and a colour that shows only when that key has had its effect.
SIGNS = {
    "lander": ("up", ORANGE),
    "snake": ("up", ORANGE),
    "tank": ("up", (96, 200, 110)),
    "asteroids": ("up", (255, 150, 40)),
}


def has_notice(game):
    picture = game.screenshot()  # a small window scales it
    box = box_of(picture, ICE, 6)
    return box and box[2] - box[0] > 0.45 * picture.width


def play_a_little(game, name):
    key, colour = SIGNS[name]
    game.until(lambda: has_notice(game))
    assert not box_of(game.screenshot(), colour, 3)
    game.tap("space")
    game.key_down(key)
    game.until(lambda: box_of(game.screenshot(), colour, 3))
    game.key_up(key)
