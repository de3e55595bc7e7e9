"""Tune and the timeline show the values that the game really has."""

GAME = """from c4f import *
SPEED = 1
lives = 3
start = SPEED * 100
screen = Screen(90, 60)
hurt = False
while True:
    if screen.pressed(K_SPACE) and not hurt:
        lives -= 1
    hurt = screen.pressed(K_SPACE)
    screen.clear("black")
    await screen.frame(30)
"""


def opened(profile):
    tab = profile().open("new/c4f")
    tab.write(GAME)
    tab.press("Tune")
    return tab


def field(tab, name):
    return tab.page.get_by_role("spinbutton", name=name)


def tune(tab, name, value):
    field(tab, name).fill(str(value))
    tab.page.keyboard.press("Enter")


def play_on(tab, frames=5):
    goal = tab.frame() + frames
    tab.until(lambda: tab.state() == "Running" and tab.frame() > goal)


def values(tab, *names):
    tab.press("Watch")
    found = tab.until(tab.watched)
    tab.press("Tune")
    return [found[name] for name in names]


def test_going_on_does_not_tune_again(profile):
    tab = opened(profile)
    tab.press("Run")
    play_on(tab, 10)
    tune(tab, "lives", 9)
    play_on(tab)
    tab.canvas.focus()
    tab.tap("space")
    tab.until(lambda: tab.page.locator(".knob small").all_text_contents() == ["", "now 8"])
    play_on(tab)
    tab.press("Pause")
    hurt_by = tab.frame()
    for button in ("One frame on", "One frame on", "Go on"):
        tab.press(button)
    play_on(tab)
    assert values(tab, "lives") == ["8"]

    tab.rewind(hurt_by)
    tab.press("Go on")
    play_on(tab)
    assert values(tab, "lives") == ["8"]
    # Back then the game had not been tuned yet, and the slider still says 9.
    tab.rewind(3)
    tab.press("Go on")
    play_on(tab)
    assert values(tab, "lives") == ["9"]


def test_an_edit_of_the_line_overrules_a_tuning(profile):
    tab = opened(profile)
    for is_paused in (False, True):
        tab.press("Run")
        play_on(tab)
        tune(tab, "SPEED", 10)
        play_on(tab)
        if is_paused:
            tab.press("Pause")
        tab.press("Write into the code")
        tab.until(lambda: "SPEED = 10" in tab.source())
        if is_paused:
            tab.until(lambda: values(tab, "start") == ["1000"])
        tab.write(GAME)
        if is_paused:
            tab.until(lambda: values(tab, "start") == ["100"])
            assert values(tab, "SPEED") == ["1"]
            tab.press("Go on")
        play_on(tab)
        assert (field(tab, "SPEED").input_value(), values(tab, "SPEED")) == ("1", ["1"])


def test_numbers_tuned_before_run_hold_from_the_first_line(profile):
    tab = opened(profile)
    tune(tab, "SPEED", 7)
    for _ in range(2):
        tab.press("Run")
        play_on(tab)
        assert values(tab, "SPEED", "start") == ["7", "700"]
        assert (tab.messages(), tab.source()) == ("This run has tuned numbers: SPEED = 7\n", GAME)
    tab.rewind(2)
    tab.write(GAME.replace("* 100", "* 2"))
    tab.until(lambda: values(tab, "start") == ["14"])
    tab.press("Use the code's numbers")
    tab.press("Run")
    play_on(tab)
    assert (values(tab, "SPEED", "start"), tab.messages()) == (["1", "2"], "")


def test_the_past_can_be_edited_after_the_main_file_is_renamed(profile):
    tab = opened(profile)
    tab.press("Run")
    play_on(tab)
    tab.press("Pause")
    tab.press("Rename main.py")
    tab.fill_in("hop.py")
    tab.write(GAME.replace("* 100", "* 2"))
    tab.until(lambda: values(tab, "start") == ["2"])
