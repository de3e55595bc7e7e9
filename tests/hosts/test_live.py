"""What the window and the page must both do, and a headless run need not."""

from rig.media import RED, beep, box_of, flag

ECHO = """
    from c4f import *
    screen = Screen(200, 100)
    while True:
        screen.clear("red")
        for event in screen.events():
            if event.key:
                print(event.type, event.key)
        await screen.frame()
    """


def test_losing_focus_releases_held_keys(live, project):
    game = live(project(ECHO))
    game.until(lambda: box_of(game.screenshot(), RED))
    game.key_down("w")
    game.key_down("left")
    game.until(lambda: "key down left" in game.output())
    game.lose_focus()
    game.until(lambda: "key up w" in game.output() and "key up left" in game.output())


def test_pictures_and_sounds_load_by_url(live, project, web):
    web.files.update({"/flag.png": flag(), "/beep.wav": beep(0.2), "/page.png": b"<html>"})
    game = live(
        project(
            f"""
            import simplegui
            for name in ("flag", "absent", "page"):
                print(simplegui.load_image(f"{web.url}/{{name}}.png").get_width())
            simplegui.load_sound("{web.url}/beep.wav").play()
            print("end")
            """
        )
    )
    game.until(lambda: "end" in game.output() and "page.png" in game.messages())
    assert game.output().split() == ["40", "0", "0", "end"]
    assert "absent.png could not be loaded" in game.messages()
    assert "beep.wav" not in game.messages()


def test_buttons_and_entries_reach_the_program(live, project):
    game = live(
        project(
            """
            import simplegui
            frame = simplegui.create_frame("Cards", 200, 200)
            frame.set_canvas_background("red")
            frame.add_button("Deal", lambda: print("dealt"))
            frame.add_input("Bet", lambda text: print(f"bet {text}"), 50)
            frame.set_keydown_handler(lambda key: print(f"key {key}"))
            frame.start()
            """
        )
    )
    game.until(lambda: box_of(game.screenshot(), RED))
    if hasattr(game, "page"):
        game.press("Deal")
    else:
        game.click(300, 24)
        game.click(300, 76)
        game.until(lambda: box_of(game.screenshot(), (45, 108, 223), 0))  # the entry has the focus
    game.answer("25")
    game.until(lambda: "bet" in game.output())
    game.tap("a")
    game.until(lambda: "key" in game.output())
    assert game.output().splitlines() == ["dealt", "bet 25", "key 65"]
