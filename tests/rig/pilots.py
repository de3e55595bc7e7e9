"""Players for the course's games. Each looks at the game, and uses only its keys."""

import math


class Hands:
    def __init__(self, game):
        self.game, self.down = game, set()

    def hold(self, *keys):
        wanted = set(filter(None, keys))
        for key in sorted(self.down - wanted):
            self.game.key_up(key)
        for key in sorted(wanted - self.down):
            self.game.key_down(key)
        self.down = wanted


def lander(hands):
    height, fall, drift = hands.game.eval("lander.height - PAD_TOP, lander.fall, lander.drift")
    braking_distance = fall * fall / (2 * 2 * 80)
    if fall < -8 and height < braking_distance + 8:
        hands.hold("up")
    else:
        hands.hold("left" if drift > 1 else "right" if drift < -1 else None)


def snake(hands):
    head, food, tail, way = hands.game.eval("cell_of(head), cell_of(food), tail, direction")
    steps = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}

    def cost(key):
        x, y = steps[key]
        ahead = (head[0] + 20 * x, head[1] + 20 * y)
        is_deadly = ahead in tail or max(map(abs, ahead)) > 290 or (-x, -y) == way
        return is_deadly, math.dist(ahead, food)

    hands.game.tap(min(steps, key=cost))


def tank(hands):
    game = hands.game
    turn = game.eval("min((turn_towards(player, each) for each in enemies), key=abs, default=0)")
    hands.hold("right" if turn > 2 else "left" if turn < -2 else None)
    if abs(turn) < 8 and game.frame % 6 == 0:
        game.tap("space")


def asteroids(hands):
    game = hands.game
    place, angle, rocks = game.eval("ship.pos, ship.angle, [rock.pos for rock in rocks]")
    x, y = min(rocks, key=lambda rock: math.dist(rock, place), default=(0, 0))
    turn = (math.atan2(y - place[1], x - place[0]) - angle + math.pi) % math.tau - math.pi
    hands.hold("right" if turn > 0.1 else "left" if turn < -0.1 else None)
    if game.frame % 8 == 0:
        game.tap("space")


def catcher(hands):
    way = hands.game.eval("stars[0].centerx - basket.centerx if stars else 0")
    hands.hold("right" if way > 8 else "left" if way < -8 else None)


def fly(game, pilot, until, most_frames=20_000):
    """Lets the pilot play until the expression is true."""
    hands, last = Hands(game), game.frame + most_frames
    while not game.eval(until):
        assert game.frame < last, f"never came to: {until}"
        pilot(hands)
        game.step()
    hands.hold()
