"""tkinter with real keys, input methods and fingers: in the page, and in a window."""

import pytest

from rig.command import quarters
from rig.mangling import zip_of
from rig.media import BLUE, RED
from rig.piles import rows_in
from rig.workshop import PHONE

FORM = """\
import tkinter as tk
from tkinter import messagebox

root = tk.Tk()
root.geometry("300x200")
first, second = tk.Entry(), tk.Entry()
first.place(x=0, y=0, width=300, height=50)
second.place(x=0, y=50, width=300, height=50)

def send():
    print([first.get(), second.get()])
    button.config(bg="blue", activebackground="blue")

def close():
    if messagebox.askyesno("Form", "Leave?"):
        print("saved")
        root.destroy()

button = tk.Button(text="Send", command=send, bg="red")
button.place(x=0, y=100, width=300, height=100)
root.bind("<FocusIn>", lambda event: print("in", event.widget))
root.protocol("WM_DELETE_WINDOW", close)
root.mainloop()
"""
CHECKS = '''
def test_sending(play):
    """It prints what was typed"""
    game = play()
    game.step()
    game.fill(1, "Ada")
    game.press_button("Send")
    game.click(9, 9, button=3)
    game.step()
    assert "['', 'Ada']" in game.output
'''
WOULD_COPY = """area => {
    const clipboardData = new DataTransfer();
    area.dispatchEvent(new ClipboardEvent("copy", { clipboardData }));
    return clipboardData.getData("text/plain");
}"""


def has_printed(player, line):
    player.until(lambda: player.output().endswith(f"{line}\n"))


def colour_of_button(tab):
    shot = tab.screenshot()
    return shot.getpixel((shot.width // 10, shot.height * 3 // 4))


def test_the_page_takes_keys_an_input_method_and_the_clipboard_and_rewinds(in_browser, project):
    tab = in_browser(project(FORM))
    keyboard, area = tab.page.keyboard, tab.page.locator("textarea.text-input")
    tab.until(lambda: colour_of_button(tab) == RED)
    before = tab.frame()
    tab.click(20, 20)
    tab.until(lambda: area.evaluate("area => area === document.activeElement"))
    keyboard.type("Grx")
    keyboard.press("Backspace")
    keyboard.insert_text("üß")
    session = tab.context.new_cdp_session(tab.page)
    for text in ("n", "ni"):
        session.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
        )
    session.send("Input.insertText", {"text": "你"})
    keyboard.press("Control+a")
    tab.until(lambda: area.evaluate(WOULD_COPY) == "Grüß你")
    keyboard.press("Control+c")
    keyboard.press("Tab")
    has_printed(tab, "in .!entry2")
    keyboard.press("Control+v")
    keyboard.press("Tab")
    has_printed(tab, "in .!button")
    keyboard.press("Space")
    has_printed(tab, "['Grüß你', 'Grüß你']")
    tab.until(lambda: colour_of_button(tab) == BLUE)
    keyboard.press("Tab")
    assert not tab.page.evaluate("document.activeElement.closest('.screen')")
    tab.press("Pause")
    tab.rewind(before)
    tab.until(lambda: colour_of_button(tab) == RED)
    assert tab.messages() == ""


def test_a_tap_on_a_field_asks_for_the_keyboard_and_one_on_a_button_does_not(in_browser, project):
    tab = in_browser(project(FORM), page_options=PHONE)
    tab.until(lambda: colour_of_button(tab) == RED)
    box, mode = tab.canvas.bounding_box(), "document.activeElement.inputMode"
    tab.canvas.tap(position={"x": 20, "y": box["height"] * 0.1})
    assert tab.page.evaluate(mode) == "text"
    tab.page.keyboard.insert_text("chào")
    tab.canvas.tap(position={"x": 20, "y": box["height"] * 0.8})
    has_printed(tab, "['chào', '']")
    assert tab.page.evaluate(mode) == "none"


def test_a_long_touch_is_a_right_click_and_stop_lets_a_program_ask_first(in_browser, project):
    source = FORM.replace(
        "root.protocol", "button.bind('<3>', lambda e: print('flag'))\nroot.protocol"
    )
    tab = in_browser(project(source), page_options=PHONE)
    tab.until(lambda: colour_of_button(tab) == RED)
    box, session = tab.canvas.bounding_box(), tab.context.new_cdp_session(tab.page)
    finger = {"x": box["x"] + 20, "y": box["y"] + box["height"] * 0.8}
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    has_printed(tab, "flag")
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.canvas.tap(position={"x": 20, "y": box["height"] * 0.8})
    has_printed(tab, "['', '']")
    assert tab.output().count("[") == 1
    tab.press("Stop")
    tab.until(lambda: tab.page.evaluate("document.activeElement.closest('.screen') !== null"))
    tab.tap("return")
    tab.until(lambda: "saved" in tab.output() and tab.state() == "Finished")


def test_a_window_takes_dead_keys_and_lets_a_program_ask_before_it_closes(
    in_window, project, desktop
):
    desktop.set_layout("de")
    try:
        window = in_window(project(FORM))
        window.until(lambda: window.screenshot().getpixel((30, 150)) == RED)
        window.click(20, 20)
        has_printed(window, "in .!entry")
        window.until(lambda: window.screenshot().getpixel((0, 0)) == (0, 0, 0))
        for key in ("z", ";", "=", "e", "x", "backspace"):  # = is the German key for an accent
            window.tap(key)
        window.key_down("left shift")
        window.tap("1")
        window.key_up("left shift")
        window.click(30, 150)
        has_printed(window, "['yöé!', '']")
    finally:
        desktop.set_layout("us")
    window.press_close_button()
    window.until(lambda: window.screenshot().getpixel((150, 110)) != BLUE)
    window.tap("return")
    assert (window.status(), "saved" in window.output()) == (0, True)


def test_a_window_without_a_field_still_tells_what_shift_types(in_window, project):
    source = "import tkinter\ntkinter.Tk().bind('<Key>', lambda event: print(event.keysym))"
    window = in_window(project(source))
    window.key_down("left shift")
    has_printed(window, "Shift_L")
    window.tap("8")
    has_printed(window, "asterisk")


@pytest.mark.long
def test_a_form_plays_from_one_file(profile, project, tmp_path):
    result = quarters("export", project(FORM), out := tmp_path / "form.html")
    assert result.returncode == 0, result.stderr
    tab = profile(out.as_uri(), offline=True).open()
    tab.until(lambda: tab.canvas.count() and colour_of_button(tab) == RED)
    tab.canvas.click(position={"x": 9, "y": tab.canvas.bounding_box()["height"] * 0.8})
    tab.until(lambda: colour_of_button(tab) == BLUE)


@pytest.mark.long
def test_a_check_fills_and_presses_in_the_sandbox(tmp_path):
    (tmp_path / "checks.py").write_text(CHECKS)
    pile = {"ada.py": FORM, "bo.py": FORM.replace("second.get()", "''")}
    (tmp_path / "class.zip").write_bytes(zip_of(pile))
    result = quarters("check", "checks.py", "class.zip", "--csv", "marks.csv", cwd=tmp_path)
    rows = rows_in((tmp_path / "marks.csv").read_bytes())
    assert [(row["Name"], row["Passed"]) for row in rows] == [("ada", "1"), ("bo", "0")], result
