"""A running game gets its keys back after the mouse has used a control."""

from functools import partial

COUNTER = """import turtle
STEP = 1
turtle.onkeypress(lambda: print("v", end=""), "Down")
turtle.listen()
turtle.done()
"""


def test_the_keys_go_back_to_the_game_but_for_those_who_type_or_tab(profile):
    tab = profile().open("new/turtle")
    tab.write(COUNTER)
    tab.press("Run")
    tab.until(lambda: tab.state() == "Running")
    page = tab.page
    speed = page.get_by_role("combobox", name="Speed")

    def choose_speed(*keys):
        speed.click()
        for key in keys:
            page.keyboard.press(key)

    def look_at_history():
        tab.press("History")
        page.get_by_role("dialog").get_by_role("button", name="Close").click()

    def step_a_number():
        tab.press("Tune")
        field = page.get_by_role("spinbutton")
        field.click(position={"x": field.bounding_box()["width"] - 16, "y": 10})
        assert field.input_value() == "2"

    uses = [
        partial(choose_speed, "ArrowDown", "Enter"),
        partial(choose_speed, "Escape"),
        partial(tab.press, "Light or dark"),
        partial(tab.press, "Files"),
        look_at_history,
        step_a_number,
    ]
    for count, use in enumerate(uses, 1):
        use()
        page.wait_for_timeout(100)
        page.keyboard.press("ArrowDown", delay=50)
        tab.until(lambda count=count: tab.output() == "v" * count)
    assert speed.input_value() == "2"

    page.keyboard.press("Tab")
    speed.press("ArrowUp")
    speed.press("ArrowUp")
    assert speed.input_value() == "0.5"

    tab.editor.click()
    tab.press("Light or dark")
    page.wait_for_timeout(100)
    assert page.evaluate("document.activeElement.title") == "Light or dark"
