"""Game's queries tell what is drawn and heard in the same way for every library."""

import pytest

import quarters
from quarters.project.project import open_project

# A red box of 40 x 20 with its middle at (120, 60), and a text, in a picture of 200 x 200.
PROGRAMS = {
    "turtle": """
        import turtle
        turtle.setup(200, 200); turtle.tracer(0)
        box = turtle.Turtle("square"); box.penup(); box.color("red"); box.shapesize(1, 2)
        box.write("Hi"); box.goto(20, 40); turtle.update(); turtle.done()
        """,
    "simplegui": """
        import simplegui
        def draw(canvas):
            canvas.draw_polygon([(100, 50), (140, 50), (140, 70), (100, 70)], 1, "red", "red")
            canvas.draw_text("Hi", (100, 100), 12, "white")
        frame = simplegui.create_frame("", 200, 200); frame.set_draw_handler(draw); frame.start()
        """,
    "arcade": """
        import arcade
        class Game(arcade.Window):
            def on_draw(self):
                self.clear()
                arcade.draw_rect_filled(arcade.XYWH(120, 140, 40, 20), (255, 0, 0))
                arcade.draw_text("Hi", 100, 100)
        Game(200, 200); arcade.run()
        """,
    "pygame": """
        import pygame
        pygame.init(); screen = pygame.display.set_mode((200, 200))
        box = pygame.Surface((20, 10)); box.fill("red")
        while True:
            screen.fill("black")
            screen.blit(pygame.transform.scale(box, (40, 20)), (100, 50))
            screen.blit(box, (300, 0))
            screen.blit(pygame.font.Font(None, 16).render("Hi", True, "white"), (100, 90))
            pygame.display.flip()
        """,
    "c4f": """
        import c4f
        screen = c4f.Screen(200, 200)
        while True:
            screen.clear("black"); screen.rect(100, 50, 40, 20, "red"); screen.text(100, 90, "Hi")
            await screen.frame(60)
        """,
}


@pytest.mark.parametrize("library", PROGRAMS)
@pytest.mark.parametrize("painted_first", [False, True])
def test_a_box_and_a_text_are_found(play, library, painted_first):
    game = play(PROGRAMS[library])
    game.step(3)
    if painted_first:
        game.screenshot()
    (box,) = (e for e in game.drawn() if (e.kind, e.color) == ("shape", (255, 0, 0)))
    (text,) = (each for each in game.drawn() if each.kind == "text")
    assert (box.x, box.y, box.width, box.height) == pytest.approx((120, 60, 40, 20), abs=1.1)
    assert (text.text, text.x, text.y) == (
        "Hi",
        pytest.approx(106, abs=4),
        pytest.approx(97, abs=8),
    )
    assert game.screenshot().getpixel((120, 60)) == (255, 0, 0)


def test_images_and_sounds_have_their_files_names(open_game):
    game = open_game("tank")
    game.tap("space")
    game.key_down("right")
    game.step(10)
    (tank,) = (each for each in game.drawn() if each.file == "player.png")
    assert (tank.kind, tank.x, tank.y, tank.angle) == ("image", 400, 325, 30)
    assert game.sounds() == []
    game.step(245)
    game.tap("space")
    game.step()
    assert game.sounds() == ["wave.wav", "fire.wav"]


def test_a_screen_that_is_never_cleared_keeps_its_newest_things(play):
    game = play("""
        import pygame
        screen = pygame.display.set_mode((50, 50))
        for frame in range(1000):
            for n in range(100):
                pygame.draw.rect(screen, (frame % 256, n, 0), (5, 5, 9, 9))
            pygame.display.flip()
        """)
    game.step(1000)
    assert game.drawn()[-1].color == (999 % 256, 99, 0)
    assert len(game.drawn()) < 60_000


def test_a_game_that_never_ran_still_leaves_its_recording(tmp_path):
    from quarters.recordings.file import load

    quarters.start("snake", record=tmp_path / "a.qrec").close()
    assert load(tmp_path / "a.qrec").project.files == open_project("snake").files
