import pytest

import quarters
from rig.media import WHITE, box_of

VIEWS = """
    import arcade

    class Menu(arcade.View):
        def on_mouse_press(self, x, y, button, modifiers):
            print(x, y, button)
            self.window.show_view(Level())

    class Level(arcade.View):
        def on_show(self):
            print("on_show")
        def update(self, delta_time):
            print("update")
        def on_update(self, delta_time):
            print(delta_time == 1 / 60)
        def on_key_press(self, key, modifiers):
            if key == arcade.key.ESCAPE:
                arcade.close_window()

    arcade.Window(200, 100).show_view(Menu())
    arcade.run()
    print("closed")
    """


@pytest.mark.parametrize(("version", "extra"), [(2, ["on_show", "update"]), (3, [])])
def test_views_get_the_hooks_of_their_dialect(play, version, extra):
    game = play(VIEWS, arcade=version)
    game.click(30, 10)
    game.step()
    game.tap("escape")
    game.step()
    assert game.output.splitlines() == ["30 90 1", *extra, "True", "closed"]


@pytest.mark.parametrize("version", [2, 3])
def test_a_list_calls_update_as_each_sprite_can_take_it(prints, version):
    source = """
        import arcade
        class Old(arcade.Sprite):
            def update(self):
                print("old")
        class New(arcade.Sprite):
            def update(self, delta_time):
                print(round(delta_time, 3))
        sprites = arcade.SpriteList()
        sprites.extend([Old(), New()])
        sprites.update()
        """
    assert prints(source, arcade=version) == ["old", "0.017"]


def test_scheduled_functions_fire_until_unscheduled(play):
    game = play("import arcade\narcade.Window(9, 9)\narcade.schedule(print, 0.25)\narcade.run()")
    game.wait(0.6)
    game.eval("arcade.unschedule(print)")
    game.wait(1)
    assert game.output == "0.25\n0.25\n"


def test_text_is_anchored(play):
    game = play(
        """
        import arcade
        arcade.Window(200, 100)
        arcade.draw_text("HH", 200, 50, font_size=30, anchor_x="right")
        arcade.finish_render()
        """
    )
    game.step()
    # Liberation Sans at 40 pixels: H is 28.9 wide and 27.5 high, with 3.2 free on each side.
    assert box_of(game.screenshot(), WHITE, 128) == pytest.approx((145, 22, 197, 50), abs=1)


@pytest.mark.parametrize(
    "name", [":resources:images/nothing.png", ":resources:../../tables/course.json"]
)
def test_a_missing_resource_is_named(play, name):
    with pytest.raises(quarters.ProgramError, match="line 2: FileNotFoundError") as info:
        play(f"import arcade\narcade.Sprite({name!r})").step()
    assert info.value.__cause__.filename == name


def test_arcade_2_leaves_the_names_of_arcade_3_to_the_program(prints):
    source = """
        import arcade
        window, rock = arcade.Window(100, 100), arcade.Sprite()
        window.center_x, window.rect, window.width, rock.size = 1, 2, 300, 4
        print(window.center_x, window.rect, window.get_size(), rock.size)
        """
    assert prints(source, arcade=2) == ["1 2 (300, 100) 4"]
