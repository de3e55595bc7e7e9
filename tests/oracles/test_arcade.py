"""The same program on arcade 2.6 or 3.3 and on ours."""

import ast

import pytest
from PIL import Image

from rig.media import differing_pixels, flag
from rig.oracles import on_the_real_library

pytestmark = pytest.mark.parametrize("version", [2, 3])


def test_sprites_move_and_collide_alike(project, play, desktop, version):
    source = """
        import random, arcade
        random.seed(2)
        arcade.Window(100, 100)
        names = ["items/coinGold", "space_shooter/playerShip1_orange", "tiles/boxCrate"]

        def sprite():
            name = f":resources:images/{random.choice(names)}.png"
            made = arcade.Sprite(name, random.uniform(0.3, 2))
            made.position = random.uniform(0, 150), random.uniform(0, 150)
            made.angle = random.choice([0, 90, random.uniform(-360, 360)])
            return made

        for _ in range(200):
            one, other = sprite(), sprite()
            one.forward(5)
            one.strafe(3)
            one.turn_left(20)
            one.change_angle = 4
            one.update()
            other.right = 80
            hit = arcade.check_for_collision(one, other)
            print([one.left, one.top, one.angle, one.width, other.center_x, other.bottom, int(hit)])
        """
    real = on_the_real_library(project(source), oracle=f"arcade{version}", desktop=desktop)
    game = play(source, arcade=version)
    game.step()
    assert len(real) == 200
    for ours, theirs in zip(game.output.splitlines(), real, strict=True):
        assert ast.literal_eval(ours) == pytest.approx(ast.literal_eval(theirs), abs=1e-6)


SCENE = """
    import arcade
    from arcade import color
    window = arcade.Window(400, 300)
    arcade.set_background_color(color.NAVY_BLUE)
    window.clear()
    arcade.draw_circle_filled(40, 260, 30, color.GOLD)
    arcade.draw_circle_outline(120, 260, 30, color.WHITE, 8)
    arcade.draw_ellipse_filled(220, 260, 80, 30, color.PINK, 30)
    arcade.draw_line(280, 240, 390, 290, color.RED, 6)
    arcade.draw_triangle_filled(20, 150, 100, 150, 40, 210, (0, 255, 0, 120))
    if arcade.__version__ < "3":
        arcade.draw_rectangle_filled(170, 180, 80, 30, color.CYAN, 20)
        arcade.draw_xywh_rectangle_outline(250, 150, 90, 50, color.ORANGE, 6)
    else:
        arcade.draw_rect_filled(arcade.XYWH(170, 180, 80, 30), color.CYAN, 20)
        arcade.draw_lbwh_rectangle_outline(250, 150, 90, 50, color.ORANGE, 6)
    sprites = arcade.SpriteList()
    for x, angle, alpha in ((70, 30, 255), (200, 0, 100), (320, 90, 255)):
        sprites.append(arcade.Sprite("flag.png", 2, center_x=x, center_y=70, angle=angle))
        sprites[-1].alpha = alpha
    sprites[-1].color = (128, 255, 255)
    sprites.draw()
    """


def test_a_scene_looks_alike(project, play, desktop, version):
    files = {"flag.png": flag()}
    folder = project(SCENE + "arcade.get_image().convert('RGB').save('real.png')", files)
    on_the_real_library(folder, oracle=f"arcade{version}", desktop=desktop)
    game = play(SCENE + "arcade.finish_render()", files, arcade=version)
    game.step()
    assert differing_pixels(game.screenshot(), Image.open(folder / "real.png")) == 0
