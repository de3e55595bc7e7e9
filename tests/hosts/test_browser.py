import pytest

from rig.media import BLUE, RED, beep, box_of, flag

WITHOUT_JSPI = "delete WebAssembly.Suspending"


def type_program(page, source):
    editor = page.page.get_by_role("textbox", name="Program")
    editor.click()
    page.page.keyboard.press("Control+a")
    page.page.keyboard.insert_text(source)


def test_every_starter_plays_and_the_page_asks_no_other_host(in_page):
    page = in_page("serve")
    backgrounds = {
        "turtle": (25, 25, 112),
        "simplegui": (0, 128, 128),
        "arcade": (72, 61, 139),
        "pygame": (47, 79, 79),
        "c4f": (16, 16, 48),
    }
    for library, colour in backgrounds.items():
        page.page.get_by_role("link", name="Quarters").click()
        page.page.get_by_role("link", name=library, exact=True).click()
        page.press("Run")
        page.until(lambda colour=colour: box_of(page.screenshot(), colour, 2))
        assert (page.state(), page.messages()) == ("Running", "")
    assert page.canvas.get_attribute("aria-label") == "Game"
    assert [url for url in page.requests if not url.startswith((page.server.url(), "data:"))] == []


def test_stop_always_works_and_edits_survive_a_reload(in_page):
    page = in_page("serve")
    page.page.get_by_role("link", name="turtle", exact=True).click()
    type_program(page, "print('<b>go</b>')\nwhile True:\n try:\n  10 ** 10 ** 10\n except: pass\n")
    page.page.keyboard.press("Control+Enter")
    page.until(lambda: page.output() == "<b>go</b>\n")
    page.press("Stop")
    assert page.state() == "Stopped"

    type_program(page, "n = 0\nwhile True:\n n += 1\n print(n)\n")
    page.press("Run")
    page.until(lambda: page.output() and not page.output().startswith("1\n"))
    page.press("Stop")
    assert len(page.output()) <= 20_000

    type_program(page, "print('Chào', input('Tên?'))")
    page.page.reload()
    page.press("Run")
    page.answer("Ánh")
    page.until(lambda: page.output() == "Tên?Ánh\nChào Ánh\n")
    assert page.state() == "Finished"


def test_keys_arrive_from_any_layout_and_input_method(in_browser, project):
    page = in_browser(
        project(
            """
            from c4f import *
            screen = Screen(200, 100)
            screen.clear("red")
            while True:
                for event in screen.events():
                    if event.type == KEYDOWN:
                        print(event.key)
                await screen.frame()
            """
        )
    )
    page.until(lambda: box_of(page.screenshot(), RED))
    keys = [
        ("KeyW", "W", "w"),  # Caps Lock
        ("KeyQ", "a", "a"),  # AZERTY
        ("Digit1", "&", "1"),
        ("KeyY", "z", "z"),  # QWERTZ
        ("KeyD", "в", "d"),  # Russian
        ("KeyS", "Process", "s"),  # Pinyin
        ("", "ư", "w"),  # Telex
    ]
    protocol = page.context.new_cdp_session(page.page)
    for code, key, _ in keys:
        for kind in ("rawKeyDown", "keyUp"):
            protocol.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})
    page.until(lambda: len(page.output().split()) == len(keys))
    assert page.output().split() == [name for _, _, name in keys]


def test_without_jspi_the_worker_waits_on_shared_memory(in_browser, project):
    source = """
        import time, turtle, quarters_worker
        print quarters_worker.suspends
        turtle.register_shape("flag.gif")
        turtle.shape("flag.gif")
        turtle.write(u"得分")
        turtle.onkey(lambda: turtle.bgcolor("blue"), "space")
        turtle.listen()
        import c4f
        c4f.Sound(":resources:music/1918.mp3")  # more than fits the mailbox at once
        time.sleep(0.1)
        print "ready"
        """
    page = in_browser(project(source, {"flag.gif": flag("GIF")}), script=WITHOUT_JSPI)
    page.until(lambda: page.output() == "False\nready\n" and box_of(page.screenshot(), RED))
    page.tap("space")
    page.until(lambda: page.screenshot().getpixel((5, 5)) == BLUE)


def test_the_picture_is_sharp_on_a_dense_screen_and_sound_is_played(in_browser, project):
    listen = """
        window.played = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (...rest) {
            played.push([this.buffer.duration, this.playbackRate.value, this.loop]);
            start.apply(this, rest);
        };
        """
    source = """
        from c4f import *
        screen = Screen(200, 100)
        screen.clear("red")
        screen.rect(50.5, 20, 50, 50, "blue")
        Sound("beep.wav").play(speed=2, loop=True)
        await sleep(600)
        """
    folder = project(source, {"beep.wav": beep(0.4)})
    page = in_browser(
        folder, "--lang", "zh", script=listen, page_options={"device_scale_factor": 2}
    )
    page.until(lambda: box_of(page.screenshot(), BLUE, 0) == (101, 40, 201, 140))
    assert page.canvas.bounding_box()["width"] == 200
    assert page.canvas.get_attribute("aria-label") == "游戏"
    played = page.until(lambda: page.page.evaluate("played"))
    assert played == [[pytest.approx(0.4, abs=0.001), 2, True]]


def test_a_game_in_the_page_sees_pixels_and_its_program_has_no_storage(in_browser, project):
    source = """
        import js, quarters
        with quarters.start("red.py") as one, quarters.start("red.py") as other:
            one.step(3)
            other.step(1)
            pixel = one.screenshot().getpixel((5, 5))
            print(one.frame, other.frame, pixel, one.eval("screen.width"))
        print(js.self.origin)
        """
    red = """
        from c4f import *
        screen = Screen(50, 50)
        while True:
            screen.clear("red")
            await screen.frame()
        """
    page = in_browser(project(source, {"red.py": red}))
    page.until(lambda: page.output() == "3 1 (255, 0, 0) 50\nnull\n")


def test_recursion_that_overflows_the_browsers_stack_names_its_line(in_browser, project):
    page = in_browser(
        project("class Ship:\n    def __repr__(self): return repr(self)\nprint(Ship())")
    )
    page.until(page.messages)
    assert page.messages().startswith("main.py, line 2: RecursionError")
