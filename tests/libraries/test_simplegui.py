import io

import pytest
from PIL import Image

import quarters
from quarters.core.built import table
from rig.media import BLACK, BLUE, RED, beep, box_of, flag
from rig.oracles import on_the_real_library

COURSE = "http://commondatastorage.googleapis.com/codeskulptor-assets/"


@pytest.fixture
def drawn(play):
    def draw(*lines):
        game = play(
            "import simplegui\nflag = simplegui.load_image('flag.png')\ndef draw(canvas):\n"
            + "".join(f"    canvas.{line}\n" for line in lines)
            + "frame = simplegui.create_frame('', 100, 100)\n"
            + "frame.set_draw_handler(draw)\nframe.start()",
            {"flag.png": flag()},
        )
        game.step()
        return game.screenshot()

    return draw


def test_an_image_is_cut_and_turned_clockwise(drawn):
    shot = drawn("draw_image(flag, (20, 10), (40, 20), (50, 50), (80, 40), 3.14159265 / 2)")
    assert (shot.getpixel((50, 20)), shot.getpixel((50, 80))) == (RED, BLUE)
    shot = drawn("draw_image(flag, (30, 10), (20, 20), (50, 50), (20, 20))")
    assert (box_of(shot, BLUE), box_of(shot, RED)) == ((40, 40, 60, 60), None)


def test_a_part_that_sticks_out_of_its_image_draws_nothing(drawn):
    assert drawn("draw_image(flag, (31, 10), (20, 20), (50, 50), (20, 20))").getbbox() is None


def test_an_outline_straddles_the_radius_and_a_misspelt_colour_keeps_the_last(drawn):
    shot = drawn("draw_line((0, 0), (0, 0), 1, 'Red')", "draw_circle((50, 50), 30, 10, 'Rde')")
    assert box_of(shot, RED, 128) == (15, 15, 85, 85)
    assert shot.getpixel((50, 50)) == BLACK


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("draw_text(5, (0, 0), 12, 'Red')", TypeError),
        ("draw_text('a', (0, 0), 12, 'Red', 'Arial')", ValueError),
        ("draw_circle((0, 0), 0, 1, 'Red')", ValueError),
        ("draw_line(5, (0, 0), 1, 'Red')", TypeError),
    ],
)
def test_arguments_are_checked_as_in_codeskulptor(drawn, line, kind):
    with pytest.raises(quarters.ProgramError, match="line 4") as info:
        drawn(line)
    assert type(info.value.__cause__) is kind


def test_a_timer_needs_no_frame_and_the_run_ends_with_it(play):
    game = play(
        """
        import simplegui
        ticks = []
        def tick():
            ticks.append(1)
            if len(ticks) == 150:
                timer.stop()
        timer = simplegui.create_timer(10, tick)
        timer.start()
        """
    )
    game.wait(1)
    assert game.eval("len(ticks)") == 100
    game.wait(1)
    assert (game.finished, game.time) == (True, 1.5)


def test_controls_and_clicks_work_without_start(play):
    game = play(
        """
        import simplegui
        frame = simplegui.create_frame("", 100, 100)
        label = frame.add_label("")
        frame.add_button("Deal", lambda: label.set_text(21))
        frame.add_input("Name", print, 50)
        frame.set_mouseclick_handler(print)
        """,
        python=3,
    )
    game.press_button("Deal")
    game.step()
    game.answer("Ada")
    game.click(30, 40)
    game.step()
    assert (game.texts(), game.output) == (["21", "Deal", "Name"], "Ada\n(30, 40)\n")


def test_a_sound_has_one_voice_that_pauses_and_rewinds(play):
    game = play(
        "import simplegui\nsound = simplegui.load_sound('a.wav')\nsimplegui.create_frame('', 9, 9)",
        {"a.wav": beep(2)},
    )
    positions = []
    for call in ("play", "play", "pause", "play", "rewind"):
        game.wait(0)
        game.eval(f"sound.{call}()")
        game.wait(0.5)
        positions.append(game.eval("sound._voice.position"))
    assert positions == pytest.approx([0.5, 1, 1, 1.5, 0])


def test_every_stand_in_has_the_size_that_the_course_assumes(play, capsys):
    sizes = {
        "nebula": (800, 600), "debris": (640, 480), "splash": (400, 300), "double_ship": (180, 90),
        "shot": (10, 10), "asteroid": (90, 90), "explosion": (24 * 128, 128),
        "cards_jfitz": (13 * 72, 4 * 96), "cards.jfitz": (13 * 73, 4 * 98),
        "card_jfitz_back": (72, 96), "card_back": (71, 96),
    }  # fmt: skip
    game = play("from simplegui import *")
    game.step()
    pictures = [name for name in table("course") if name.endswith(".png")]
    assert len(pictures) == 33
    for name in pictures:
        image = game.eval(f"load_image('{COURSE}{name}')")
        expected = next(size for start, size in sizes.items() if start in name)
        assert (image.get_width(), image.get_height()) == expected, name
    for name in ("soundtrack", "missile", "thrust", "explosion"):
        game.eval(f"load_sound('{COURSE}sounddogs/{name}.mp3')")
    said = capsys.readouterr().err
    assert (said.count("stand-ins"), said.count("could not be loaded")) == (1, 0)


def test_codeskulptors_ways_are_those_that_were_measured_on_it(prints, capsys):
    source = """
        import math, simplegui
        table = {200: "a", -4: "b", 30: "c", 1: "d", 7: "e"}
        print table.keys(), [key for key in table]
        for key in table:
            del table[key]
        big = 1000
        print table, big + 1 is 1001, big is not 10 ** 3, [] is [], math.sqrt(-1)
        print "abc"[math.floor(1.5)], {1.5: "x"}[3 / 2.0], "abc"[2.5]
        if big:
                print "eight"
        \tprint "wide"
        """
    assert prints(source) == [
        "[1, 7, 30, 200, -4] [1, 7, 30, 200, -4]", "{} True False False nan", "b x c", "eight",
        "wide",
    ]  # fmt: skip
    assert capsys.readouterr().err.count("fraction") == 1


def test_an_invisible_canvas_is_an_image_and_the_picture_can_be_saved(play):
    game = play(
        """
        import simplegui
        tile = simplegui.create_invisible_canvas(10, 10)
        tile.draw_polygon([(0, 0), (10, 0), (10, 10), (0, 10)], 2, "Red", "Red")
        frame = simplegui.create_frame("", 40, 30)
        frame.set_draw_handler(lambda it: it.draw_image(tile, (5, 5), (10, 10), (25, 5), (10, 10)))
        frame.start()
        """
    )
    game.step()
    game.eval("frame.download_canvas_image('a.png')")
    saved = Image.open(io.BytesIO(game.eval("open('a.png', 'rb').read()"))).convert("RGB")
    assert (saved.size, box_of(saved, RED)) == ((40, 30), (20, 0, 30, 10))
    assert game.eval("simplegui.create_sound([0, 255] * 2000)._get_length()") == 0.5


def test_plots_stand_below_the_frame_with_bars_in_proportion(play):
    game = play(
        """
        import simplegui, simpleplot
        frame = simplegui.create_frame("", 100, 50)
        frame.set_canvas_background("Red")
        frame.start()
        simpleplot.plot_bars("Dice", 400, 274, "eyes", "throws", [{1: 10}, [(1, 5)]])
        simpleplot.plot_lines("Walk", 400, 200, "x", "y", [[(0, 1), (9, 1)]], True, ["Ada"])
        """
    )
    game.step(2)
    shot = game.screenshot()
    assert (shot.size, box_of(shot, RED)) == ((800, 324), (0, 0, 100, 50))
    bars = [box_of(shot.crop((0, 0, 400, 324)), ink, 0) for ink in ((0, 114, 178), (230, 159, 0))]
    assert [bottom - top for _, top, _, bottom in bars] == [200, 100]
    assert {"Dice", "eyes", "throws", "10", "Ada"} <= set(game.texts())
    with pytest.raises(TypeError, match="data set"):
        game.eval("simpleplot.plot_scatter('', 9, 9, '', '', [[]])")


@pytest.mark.parametrize("name", ["SimpleGUICS2Pygame.simpleguics2pygame", "simpleguitk"])
def test_under_a_ports_name_a_timer_is_stopped_only_when_the_frame_has_closed(prints, name):
    source = f"""
        import {name} as simplegui
        frame = simplegui.create_frame("", 9, 9)
        timer = simplegui.create_timer(100, lambda: (print("tick"), frame.stop()))
        frame.start()
        timer.start()
        timer.stop()
        print("over")
        """
    assert prints(source) == ["tick", "over"]


def test_the_other_modules_answer_as_the_ports_do(project, prints):
    source = """
        from SimpleGUICS2Pygame import codeskulptor, numeric
        from SimpleGUICS2Pygame.codeskulptor_lib import hex2
        m = numeric.Matrix([[1, 2], [4, -1]])
        m[1, 1] = -8
        for each in m * m.transpose() - m.abs(), m.inverse() + numeric.identity(2), m.getcol(1):
            print(each.shape(), each.summation(), each[0, 0], each[0, 1])
        print(codeskulptor.file2url("assets-Quick_fox.txt"), hex2(11))
        """
    assert prints(source) == on_the_real_library(project(source), oracle="simplegui")
