"""Prints each scene's name and its pixels."""

import base64
import random
import zlib

import arcade
import arcade.gui
from arcade import color

IS_2 = arcade.__version__ < "3"
SHIP = ":resources:images/space_shooter/playerShip1_orange.png"

random.seed(3)
window = arcade.Window(400, 300)
arcade.set_background_color(color.NAVY_BLUE)
shape_list = arcade if IS_2 else arcade.shape_list


def scene(draw):
    window.clear()
    draw()
    pixels = arcade.get_image().convert("RGB").tobytes()
    print(draw.__name__, base64.b64encode(zlib.compress(pixels, 1)).decode())


@scene
def shapes():
    arcade.draw_circle_filled(40, 260, 30, color.GOLD)
    arcade.draw_circle_outline(120, 260, 30, color.WHITE, 8)
    arcade.draw_ellipse_filled(220, 260, 80, 30, color.PINK, 30)
    arcade.draw_line(280, 240, 390, 290, color.RED, 6)
    arcade.draw_triangle_filled(20, 150, 100, 150, 40, 210, (0, 255, 0, 120))
    arcade.draw_arc_filled(50, 60, 80, 60, color.YELLOW, 30, 250, 20)
    arcade.draw_arc_outline(150, 60, 80, 60, color.WHITE, 0, 200, 14, 40)
    arcade.draw_parabola_filled(210, 10, 280, 50, color.LIME)
    arcade.draw_polygon_filled([(300, 10), (390, 20), (340, 50), (380, 100), (310, 90)], color.TAN)
    arcade.draw_points([(370, 150), (380, 190)], color.WHITE, 12)
    if IS_2:
        arcade.draw_rectangle_filled(170, 180, 80, 30, color.CYAN, 20)
        arcade.draw_xywh_rectangle_outline(250, 150, 90, 50, color.ORANGE, 6)
    else:
        arcade.draw_rect_filled(arcade.XYWH(170, 180, 80, 30), color.CYAN, 20)
        arcade.draw_lbwh_rectangle_outline(250, 150, 90, 50, color.ORANGE, 6)


@scene
def sprites():
    group = arcade.SpriteList()
    for x, angle, alpha in ((70, 30, 255), (200, 0, 100), (320, 90, 255)):
        group.append(arcade.Sprite("flag.png", 2, center_x=x, center_y=70, angle=angle))
        group[-1].alpha = alpha
    group[-1].color = (128, 255, 255)
    for x, sprite in enumerate(
        (
            arcade.SpriteSolidColor(60, 30, color=color.LIME),
            arcade.SpriteCircle(30, color.PINK),
            arcade.SpriteCircle(40, color.WHITE, True),
            arcade.Sprite(SHIP, 0.8),
        )
    ):
        sprite.position, sprite.angle = (50 + 100 * x, 220), 25
        group.append(sprite)
    group.draw()


@scene
def textures():
    if IS_2:
        flips = ("flipped_horizontally", "flipped_vertically", "flipped_diagonally")
        made = [arcade.load_texture(SHIP, **{flip: True}) for flip in flips]
        made += [arcade.load_texture(SHIP, 10, 20, 60, 40)]
        made += arcade.load_spritesheet(SHIP, 45, 35, 2, 4)
    else:
        ship = arcade.load_texture(SHIP)
        made = [ship.flip_top_bottom(), ship.transpose(), ship.rotate_90(), ship.transverse()]
        made += [ship.crop(10, 20, 60, 40).flip_left_right()]
        made += arcade.load_spritesheet(SHIP).get_texture_grid((45, 35), 2, 4)
    made += [arcade.make_soft_square_texture(70, color.RED, 255, 60)]
    group = arcade.SpriteList()
    for at, texture in enumerate(made):
        group.append(arcade.Sprite(center_x=50 + at % 4 * 100, center_y=50 + at // 4 * 100))
        group[-1].texture = texture
    group.draw()


@scene
def shaded_shapes():
    group = shape_list.ShapeElementList()
    inks = color.RED, color.LIME, color.BLUE, color.WHITE
    corners = (-180, -130), (-40, -130), (-40, -20), (-180, -20)
    group.append(shape_list.create_rectangle_filled_with_colors(corners, inks[:2] + inks[1::-1]))
    corners = (0, -120), (150, -100), (60, 20)
    group.append(shape_list.create_triangles_filled_with_colors(corners, inks[:3]))
    group.append(shape_list.create_ellipse_filled_with_colors(-90, 70, 70, 50, *inks[2:]))
    group.append(shape_list.create_rectangle_filled(100, 80, 90, 40, color.GOLD, 15))
    group.center_x, group.center_y, group.angle = 200, 150, 10
    group.draw()


@scene
def a_long_list_drawn_again_and_changed():
    group = shape_list.ShapeElementList()
    for at in range(320):
        ink = random.choice([color.RED, color.GOLD, (0, 255, 0, 120)])
        group.append(shape_list.create_rectangle_filled(at % 20 * 15, at // 20 * 13, 11, 9, ink))
    for turn in range(5):
        if turn == 2:
            group.append(shape_list.create_rectangle_filled(-20, 50, 20, 90, color.WHITE))
        group.center_x, group.center_y, group.angle = 50 + turn, 40, turn * 2
        window.clear()
        group.draw()


@scene
def widgets():
    manager = arcade.gui.UIManager()
    column = arcade.gui.UIBoxLayout(x=40, y=30, space_between=20)
    for width in (200, 120, 260):
        column.add(arcade.gui.UIFlatButton(width=width))
    texture = arcade.load_texture("flag.png")
    column.add(arcade.gui.UITextureButton(texture=texture))
    if IS_2:
        manager.add(arcade.gui.UIAnchorWidget(child=column))
    else:
        manager.add(arcade.gui.UIAnchorLayout()).add(column)
    manager.draw()


@scene
def lettering():
    if not IS_2:
        arcade.resources.load_kenney_fonts()
    font = {"font_name": "Kenney Future", "font_size": 40}
    arcade.draw_text("HIT", 10, 230, color.WHITE, **font)
    arcade.draw_text("IT", 200, 20, color.RED, width=190, align="center", **font)
    arcade.draw_text("LIFE", 390, 200, color.GOLD, anchor_x="right", anchor_y="top", **font)
    arcade.draw_text("FLY", 100, 80, anchor_x="center", anchor_y="center", rotation=30, **font)


@scene
def map_through_a_camera():
    level = arcade.load_tilemap(":resources:tiled_maps/test_map_1.json", 0.4)
    if IS_2:
        camera = arcade.Camera(400, 300)
        camera.move_to((120, -30))
    else:
        camera = arcade.Camera2D(position=(300, 120), zoom=0.8)
        camera.angle = 10
    camera.use()
    arcade.Scene.from_tilemap(level).draw()
    arcade.draw_circle_filled(300, 200, 30, color.RED)
