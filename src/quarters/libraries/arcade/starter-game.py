"""Collect the coins with the mouse."""

import random

import arcade

WIDTH, HEIGHT = 600, 450
COIN = ":resources:images/items/coinGold.png"
ROBOT = ":resources:images/animated_characters/robot/robot_idle.png"


class Game(arcade.Window):
    def __init__(self):
        super().__init__(WIDTH, HEIGHT, "Coins")
        self.background_color = arcade.color.DARK_SLATE_BLUE
        self.robot = arcade.Sprite(ROBOT, 0.6, center_x=300, center_y=225)
        self.ding = arcade.load_sound(":resources:sounds/coin1.wav")
        self.coins = arcade.SpriteList()
        for _ in range(20):
            x, y = random.randint(20, WIDTH - 20), random.randint(50, HEIGHT - 20)
            self.coins.append(arcade.Sprite(COIN, 0.4, center_x=x, center_y=y))

    def on_update(self, delta_time):
        for coin in arcade.check_for_collision_with_list(self.robot, self.coins):
            coin.remove_from_sprite_lists()
            arcade.play_sound(self.ding)

    def on_draw(self):
        self.clear()
        self.coins.draw()
        arcade.draw_sprite(self.robot)
        arcade.draw_text(f"Coins left: {len(self.coins)}", 15, 15, arcade.color.WHITE, 18)

    def on_mouse_motion(self, x, y, dx, dy):
        self.robot.position = x, y


Game()
arcade.run()
