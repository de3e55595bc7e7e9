"""Prints, as a kind and its numbers on each line, what seeded play does to sprites."""

import json
import random

import arcade

IS_2 = arcade.__version__ < "3"
PICTURES = [
    f":resources:images/{name}.png"
    for name in (
        "items/coinGold", "space_shooter/playerShip1_orange", "tiles/boxCrate", "enemies/slimeBlue",
        "space_shooter/laserBlue01", "animated_characters/robot/robot_walk3",
    )
]  # fmt: skip

random.seed(2)
window = arcade.Window(100, 100)


def tell(kind, *numbers):
    print(json.dumps([kind, [float(number) for number in numbers]]))


def any_sprite(room=150):
    sprite = arcade.Sprite(random.choice(PICTURES), random.uniform(0.3, 1.5))
    sprite.position = random.uniform(0, room), random.uniform(0, room)
    sprite.angle = random.choice([0, 90, random.uniform(-360, 360)])
    return sprite


def edges(sprite):
    return sprite.left, sprite.right, sprite.bottom, sprite.top


def put(name, low, high):
    return lambda sprite: setattr(sprite, name, random.uniform(low, high))


MOVES = [
    *(put(name, 0, 500) for name in ("center_x", "center_y", "left", "right", "bottom", "top")),
    put("angle", -200, 200), put("radians", -3, 3), put("scale", 0.2, 2),
    put("change_angle", -9, 9), put("change_x", -30, 30), put("change_y", -30, 30),
    lambda sprite: sprite.forward(15),
    lambda sprite: sprite.strafe(-7),
    lambda sprite: sprite.turn_left(20),
    lambda sprite: sprite.update(),
    lambda sprite: sprite.stop(),
]  # fmt: skip

for name in PICTURES:
    points = arcade.load_texture(name).hit_box_points
    tell("outline", *(number for point in sorted(map(tuple, points)) for number in point))

for _ in range(60):
    one, other = any_sprite(), any_sprite()
    tell("pair", arcade.check_for_collision(one, other), one.collides_with_point(other.position))
    for move in random.choices(MOVES, k=6):
        move(one)
        tell("move", *one.position, *edges(one), one.angle, one.width, one.height, *one.velocity)

for _ in range(20):
    sprite = any_sprite()
    sprite.angle = 0
    sprite.texture = arcade.load_texture(random.choice(PICTURES))
    tell("new texture", sprite.width, sprite.height, *edges(sprite))
    sprite.width, sprite.height = random.uniform(5, 90), random.uniform(5, 90)
    tell("stretched", sprite.width, sprite.height, *edges(sprite))

crowd = arcade.SpriteList()
for _ in range(80):
    crowd.append(any_sprite(500))
for turn in range(150):
    for sprite in random.sample(list(crowd), turn % 4):
        random.choice(MOVES[:8])(sprite)
    if turn % 7 == 0:
        random.choice(list(crowd)).remove_from_sprite_lists()
        crowd.insert(random.randrange(len(crowd)), any_sprite(500))
    probe = random.choice([any_sprite(500), crowd[turn % len(crowd)]])
    tell("hits", *map(crowd.index, arcade.check_for_collision_with_list(probe, crowd, 3)))
    tell("closest", arcade.get_closest_sprite(probe, crowd)[1])
    tell("at point", *map(crowd.index, arcade.get_sprites_at_point(probe.position, crowd)))

level = arcade.load_tilemap(":resources:tiled_maps/map_with_ladders.json", 0.5)
for layer in level.sprite_lists.values():
    tell("layer", len(layer), *(number for sprite in layer[::9] for number in edges(sprite)))

layers = level.sprite_lists
hero = arcade.Sprite(PICTURES[-1], 0.5, center_x=130, center_y=200)
engine = arcade.PhysicsEnginePlatformer(
    hero, layers["Moving Platforms"], 1, layers["Ladders"], layers["Platforms"]
)
for frame in range(400):
    if frame % 20 == 0:
        hero.change_x = random.choice([-4, 0, 5, 5])
    if engine.can_jump() and random.random() < 0.1:
        engine.jump(16)
    engine.update()
    tell("platformer", *hero.position, hero.change_y, engine.is_on_ladder())

walls = arcade.SpriteList(use_spatial_hash=True)
for x, y in {(random.randrange(-4, 5), random.randrange(-4, 5)): 0 for _ in range(30)}:
    if abs(x) + abs(y) > 1:
        walls.append(arcade.Sprite(PICTURES[2], 0.5, center_x=64 * x, center_y=64 * y))
hero = arcade.Sprite(PICTURES[3], 0.4)
engine = arcade.PhysicsEngineSimple(hero, walls)
for frame in range(300):
    if frame % 25 == 0:
        hero.change_x, hero.change_y = random.randint(-6, 6), random.randint(-6, 6)
    tell("walls", len(engine.update()), *hero.position)

box = arcade.SpriteSolidColor(30, 10, color=(10, 20, 30))
box.alpha = 99
ball = arcade.SpriteCircle(12, arcade.color.GOLD)
tell("plain", *edges(box), *box.color, box.alpha, ball.width, *ball.color, *arcade.color.RED)

if not IS_2:
    arcade.resources.load_kenney_fonts()
for size in (12, 30):
    text = arcade.Text("Score: 1200", 200, 100, font_size=size, font_name="Kenney Future")
    tell("font", text.content_width, text.content_height)
