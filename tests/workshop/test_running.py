"""Programs from the editor: Run, Stop, the console, mistakes, and the player's buttons."""

import pytest

from rig.media import box_of


@pytest.mark.long
def test_every_starter_plays_and_the_page_asks_no_other_host(profile):
    browser = profile(first_visit=True)
    asked = []
    browser.context.on("request", lambda request: asked.append(request.url))
    tab = browser.open()
    backgrounds = {
        "turtle": (25, 25, 112),
        "simplegui": (0, 128, 128),
        "arcade": (72, 61, 139),
        "pygame": (47, 79, 79),
        "c4f": (16, 16, 48),
    }
    for library, colour in backgrounds.items():
        tab.follow("Quarters")
        tab.follow(library)
        tab.press("Run")
        tab.until(lambda colour=colour: box_of(tab.screenshot(), colour, 2))
        assert (tab.state(), tab.messages()) == ("Running", "")
    assert tab.canvas.get_attribute("aria-label") == "Game"
    assert [url for url in asked if not url.startswith((browser.url, "data:"))] == []


def test_the_console_keeps_a_tail_of_text_and_answers_prompts(profile):
    tab = profile().open("new/turtle")
    tab.write("n = 0\nwhile True:\n n += 1\n print(n)\n")
    tab.press("Run")
    tab.until(lambda: tab.output() and not tab.output().startswith("1\n"))
    tab.press("Stop")
    assert len(tab.output()) <= 20_000

    tab.write("import turtle\nprint('<b>', input('Tên?'), turtle.numinput('Age', 'How old?'))")
    tab.press("Run")
    tab.answer("Ánh")
    tab.page.get_by_label("How old?").fill("12")
    tab.page.keyboard.press("Enter")
    tab.until(lambda: tab.output() == "Tên?Ánh\n<b> Ánh 12.0\n")


def test_mistakes_are_marked_on_their_line_in_their_file(profile):
    tab = profile().open("new/turtle")
    tab.write("x = 1\nif x == 1\n    print(x)\n")
    marks = tab.page.locator(".cm-line:has(.cm-lintRange-error, .cm-lintPoint-error)")
    assert tab.until(marks.all_text_contents) == ["if x == 1"]
    tab.write("print 'Python 2 is no mistake'\n")
    tab.until(lambda: not marks.count())

    tab.write("import rules\nrules.share(0)\n")
    tab.press("New file")
    tab.fill_in("rules.py")
    tab.write("def share(n):\n    return 10 // n\n")
    tab.press("main.py")
    tab.press("Run")
    assert tab.page.locator(".cm-line.failed").text_content() == "    return 10 // n"
    assert "ZeroDivisionError" in tab.page.locator(".explanation").text_content()
    tab.append("# mended")
    assert tab.page.locator(".failed").count() == 0


def test_pause_speed_mute_and_full_screen(profile):
    hear = """
        const connect = GainNode.prototype.connect;
        GainNode.prototype.connect = function (to) {
            if (to instanceof AudioDestinationNode) window.master = this;
            return connect.call(this, to);
        };
        """
    tab = profile(script=hear).open("new/c4f")
    tab.write(
        "from c4f import *\nimport quarters.hosts.browser.link as page\n"
        "screen = Screen(100, 50)\nSound(':resources:sounds/coin1.wav').play(loop=True)\n"
        "while True:\n    print(page.the_link().speed)\n    await screen.frame(20)\n"
    )
    tab.press("Run")
    tab.until(tab.output)
    tab.press("Pause")
    assert tab.state() == "Paused"
    tab.until(lambda: tab.page.evaluate("master.context.state") == "suspended")
    tab.page.wait_for_timeout(700)
    before = tab.output()
    tab.page.wait_for_timeout(400)
    assert tab.output() == before
    tab.page.get_by_label("Speed").select_option("4")
    tab.press("Go on")
    tab.until(lambda: tab.output().endswith("4\n"))

    tab.press("Mute")
    assert tab.page.evaluate("master.gain.value") == 0
    tab.press("Full screen")
    tab.until(lambda: tab.canvas.bounding_box()["width"] == 800)
    # The game has the keys after a click on its buttons, and the page does not take them.
    tab.until(lambda: tab.canvas.evaluate("canvas => canvas === document.activeElement"))
    tab.page.evaluate(
        "taken = []; addEventListener('keydown', (e) => taken.push(e.defaultPrevented))"
    )
    for key in ("down", "space"):
        tab.tap(key)
    assert tab.page.evaluate("taken") == [True, True]


def test_what_a_game_writes_shows_in_the_list_and_lasts(profile):
    tab = profile().open("new/turtle")
    tab.write(
        "import os\n"
        "best = int(open('data/best.txt').read()) if os.path.exists('data') else 0\n"
        "os.makedirs('data', exist_ok=True)\n"
        "open('new.txt', 'w').write(str(best + 1))\n"
        "os.replace('new.txt', 'data/best.txt')\n"
        "print(best)\n"
        "input()\n"
    )
    tab.press("Run")
    tab.until(lambda: tab.files() == ["main.py", "best.txt"])
    tab.page.reload()
    tab.press("Run")
    tab.until(lambda: tab.output() == "1\n")


def test_every_way_of_changing_a_file_lasts(profile):
    tab = profile().open("new/turtle")
    tab.write(
        "import os, pathlib, sqlite3, time\n"
        "if os.path.exists('log.txt'):\n"
        "    print(sqlite3.connect('a.db').execute('select * from t').fetchall())\n"
        "    print([each.read_text() for each in sorted(pathlib.Path().rglob('*.txt'))])\n"
        "    exit()\n"
        "os.mkdir('old')\n"
        "for name in ('cut.txt', 'gone.txt', 'old/moved.txt'):\n"
        "    pathlib.Path(name).write_text(name)\n"
        "log = open('log.txt', 'w')\n"
        "time.sleep(0.1)\n"
        "os.truncate('cut.txt', 3)\n"
        "os.remove('gone.txt')\n"
        "os.rename('old', 'new')\n"
        "sqlite3.connect('a.db').executescript('create table t (n); insert into t values (7)')\n"
        "print('still open', end='', file=log, flush=True)\n"
        "time.sleep(0.1)\n"
        "input('written')\n"
    )
    tab.press("Run")
    tab.until(lambda: "written" in tab.output())
    tab.press("Run")
    tab.until(lambda: tab.output() == "[(7,)]\n['cut', 'still open', 'old/moved.txt']\n")


@pytest.mark.long
def test_a_return_visit_starts_from_its_snapshot_and_a_damaged_one_is_replaced(profile):
    watch = """
        window.kits = [];
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            if (message.files) kits.push(message.files.zips.map(([name]) => name));
            if (message.files && kits.length === 1 && location.search)
                message.files.snapshot = message.files.snapshot.slice(0, 1000);
            post.call(this, message);
        };
        """
    browser = profile(script=watch)
    tab = browser.open("play/tank")
    tab.until(lambda: tab.frame() > 1)
    assert not any(tab.page.evaluate("kits"))
    tab.page.goto(f"{browser.url}?damaged#play/lander")
    tab.until(lambda: tab.frame() > 1)
    assert tab.page.evaluate("kits")[:2] == [[], ["quarters"]]
