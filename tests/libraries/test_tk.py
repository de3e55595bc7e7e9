"""The parts of Tk that turtle games reach for."""

import pytest

import quarters
from quarters.core.events import Event
from rig.media import BLUE, RED, WHITE, box_of, flag

START = """
import tkinter, turtle
from tkinter import messagebox, simpledialog
screen = turtle.Screen()
screen.setup(200, 200)
screen.tracer(0)
canvas = screen.getcanvas()
root = canvas.winfo_toplevel()
"""


@pytest.fixture
def tk(play):
    def start(*lines, files=None):
        game = play(START + "\n".join(lines), files)
        game.wait(0.1)
        return game

    return start


def send(game, *events):
    game._host.queued += events
    game.step()


def test_tks_own_bindings_get_keys_modifiers_and_the_pointer(tk):
    game = tk(
        "root.bind('<Key>', lambda event: print(event.keysym, repr(event.char)))",
        "root.bind('<Control-s>', lambda event: print('saved'))",
        "canvas.bind('<Motion>', lambda event: print(event.x, canvas.winfo_pointery()))",
        "canvas.bind('<Double-1>', lambda event: print('twice'))",
    )
    game.tap("s")
    game.key_down("ctrl")
    game.tap("s")
    game.key_up("ctrl")
    game.click(30, 40)
    game.click(30, 40)
    game.step()
    assert game.output.splitlines() == ["s 's'", "Control_L ''", "saved", "30 40", "30 40", "twice"]


def test_a_held_key_repeats_its_press_and_not_its_release(tk):
    game = tk(
        "screen.onkeypress(lambda: print('down'), 'a')",
        "screen.onkey(lambda: print('up'), 'a')",
        "screen.listen()",
    )
    send(game, *(Event(f"key {what}", "a") for what in ("down", "repeat", "repeat", "up")))
    assert game.output.split() == ["down", "down", "down", "up"]


def test_a_turtle_is_dragged_even_from_under_a_caption(tk):
    game = tk(
        "ball = turtle.Turtle('circle')",
        "ball.ondrag(ball.goto)",
        "ball.onrelease(lambda x, y: print(ball.pos()))",
        "screen.update()",
        "ball.write('ball', align='center')",
    )
    send(game, Event("mouse down", x=100, y=96, number=1), Event("mouse move", x=150, y=20))
    send(game, Event("mouse up", x=150, y=20, number=1), Event("mouse move", x=0, y=0))
    assert game.output == "(50.00,80.00)\n"


def test_a_click_beside_the_board_is_reported_and_survived_but_other_errors_are_not(tk, capsys):
    game = tk("screen.onclick(lambda x, y: print(1 / [1, 0][int(x)]))")
    game.click(150, 0)
    game.click(100, 0)
    game.step()
    assert (game.output, "line 8: " in capsys.readouterr().err) == ("1.0\n", True)
    game.click(101, 0)
    with pytest.raises(quarters.ProgramError, match="ZeroDivisionError"):
        game.step()


def test_dialogs_are_prompts_and_a_hidden_root_leaves_the_game_alone(play):
    game = play(
        START + "hidden = tkinter.Tk()\nhidden.withdraw()\n"
        "print(messagebox.showinfo('', 'Hi'), *(messagebox.askyesno('', 'More?') for _ in 'ab'))\n"
        "print(simpledialog.askinteger('', 'Age?', minvalue=1), messagebox.askyesnocancel())\n"
        "hidden.destroy()\nscreen.ontimer(lambda: print('alive'), 50)"
    )
    for reply in ("", "Yes", "nein", "1.5", "0", "12"):
        game.answer(reply)
    game.wait(1)
    assert game.output.splitlines() == ["ok True False", "12 None", "alive"]


def test_widgets_make_turtles_window_larger_and_leave_its_canvas_as_it_was(tk):
    game = tk(
        "name = tkinter.StringVar(value='?')",
        "tkinter.Label(root, textvariable=name).pack()",
        "entry = tkinter.Entry(root)",
        "entry.pack()",
        "go = tkinter.Button(canvas.master, text='Go')",
        "go['command'] = lambda: (name.set(entry.get()), go.destroy())",
        "canvas.create_window(0, 0, window=go)",
    )
    assert game.texts() == ["?", "Go"]
    assert (game.size[1] > 200, game.eval("screen.window_height()")) == (True, 200)
    game.answer("Ada")
    game.press_button("Go")
    game.step()
    assert game.texts() == ["Ada", "Ada"]


def test_a_frame_that_is_packed_again_shows_its_controls_again(tk):
    game = tk(
        "menu = tkinter.Frame(root)",
        "tkinter.Button(menu, text='Play').pack()",
        "tkinter.Button(menu, text='Never packed')",
        "menu.pack_forget()",
    )
    assert game.texts() == []
    game.eval("menu.pack()")
    game.step()
    assert game.texts() == ["Play"]


@pytest.mark.parametrize("font", ["('Courier New', -20)", "'{Courier New} -20'"])
def test_a_font_is_made_from_either_kind_of_description(tk, font):
    game = tk("from tkinter.font import Font")
    assert game.eval(f"Font(font={font}).measure('abc')") == 36  # each is 0.6 of 20 pixels


def test_the_window_can_be_asked_before_it_closes_and_says_what_it_ignores(tk, capsys):
    game = tk(
        "screen.cv._rootwindow.resizable(False, False)",
        "root.wm_attributes('-topmost', 1, '-fullscreen', True)",
        "root.after_cancel(root.after(10, print, 'never'))",
        "root.protocol('WM_DELETE_WINDOW', lambda: (print('saved'), root.destroy()))",
        "while True: screen.update()",
    )
    send(game, Event("quit"))
    game.step()
    assert (game.output, game.finished) == ("saved\n", True)
    assert capsys.readouterr().err.count("has no effect") == 1


def test_any_picture_is_a_shape_or_a_background(tk):
    game = tk(
        "screen.bgpic('FLAG.png')",
        "screen.addshape('flag.png')",
        "big = tkinter.PhotoImage(file='flag.png').zoom(2)",
        "screen.addshape('big', turtle.Shape('image', big))",
        "for name, y in ('flag.png', 80), ('big', -60): turtle.Turtle(name).teleport(y=y)",
        "screen.update()",
        files={"flag.png": flag()},
    )
    shot = game.screenshot()
    assert box_of(shot.crop((0, 0, 200, 130)), RED) == (80, 10, 100, 110)
    assert box_of(shot, BLUE) == (100, 10, 140, 180)


def test_the_ways_of_older_and_newer_turtles_work(tk):
    game = tk(
        "from turtle import *",
        "ht(); color('red'); fill(True); fd(50); goto(0, 50); fill(False); color('blue')",
        "with no_animation(), fill(): teleport(0, 0); bk(50); goto(0, -50)",
        "getturtle().tracer(1)",
    )
    assert [game.screenshot().getpixel(at) for at in ((110, 90), (90, 110))] == [RED, BLUE]


def test_a_growing_drawing_costs_no_more_commands_and_can_still_change(tk):
    game = tk(
        "old, pen = turtle.Turtle(visible=False), turtle.Turtle(visible=False)",
        "old.teleport(-50, 0); old.dot(20, 'red'); pen.teleport(-50, 0); pen.dot(10, 'blue')",
        "pen.teleport(50, 0)",
        "while True:",
        "    for colour in ['black', 'gray'] * 10: pen.color(colour); pen.fd(9); pen.lt(91)",
        "    screen.update()",
    )
    game.step(200)
    stack = game.eval("canvas._peer.stack")
    assert (len(stack.by_number) > 4000, len(stack.order) < 300) == (True, True)
    assert [game.screenshot().getpixel((x, 100)) for x in (42, 50)] == [RED, BLUE]
    game.eval("old.clear()")
    game.step()
    assert [game.screenshot().getpixel((x, 100)) for x in (42, 50)] == [WHITE, BLUE]
    game.step(20)
    assert len(stack.order) < 300


def test_no_part_of_the_real_tk_is_reached(play):
    with pytest.raises(quarters.ProgramError, match="Quarters has no Tcl, and cannot run: exec"):
        play("import tkinter\ntkinter.Tk().tk.call('exec', 'ls')").step()
    with pytest.raises(quarters.ProgramError, match=r"does not have tkinter\.tix"):
        play("from tkinter.tix import Balloon, COLUMN\nBalloon()").step()
