"""Every page in every language: nothing serious for axe, and nothing wider than the screen."""

import pytest

from quarters import course
from quarters.core.messages import LANGUAGES
from rig.workshop import PHONE

PAGES = [
    "",
    "play/snake",
    "new/pygame",
    "class",
    *(f"lesson/{each.name}" for each in course.built_in()),
]
SCREENS = {
    "en": {"color_scheme": "light"},
    "de": {"color_scheme": "dark", **PHONE},
    "vi": {"color_scheme": "light", **PHONE},
    "zh": {"color_scheme": "dark", "viewport": {"width": 1920, "height": 1080}},
}


@pytest.mark.parametrize(
    "language",
    [each if each == "de" else pytest.param(each, marks=pytest.mark.long) for each in LANGUAGES],
)
# German has the longest words. Lessons share their frame, and axe takes seconds over each.
@pytest.mark.parametrize("pages", [PAGES[:5], pytest.param(PAGES[5:], marks=pytest.mark.long)])
def test_every_page_is_accessible_and_fits(profile, language, pages):
    choice = f"if (origin !== 'null') localStorage['quarters.1.language'] = '{language}'"
    browser = profile(python=False, script=choice, **SCREENS[language])
    tab = browser.open()
    for address in pages:
        tab.page.goto("about:blank")
        tab.page.goto(f"{browser.url}#{address}")
        tab.page.locator("main:not(.failure)").wait_for()
        assert tab.page.get_attribute("html", "lang") == language
        assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
        assert tab.serious_findings() == [], address


def test_the_keyboard_alone_gets_from_the_first_page_to_a_running_game_and_out(profile):
    tab = profile().open()
    keys = tab.page.keyboard

    def tab_to(name):
        for _ in range(80):
            keys.press("Tab")
            focused = (
                "(({ariaLabel, textContent}) => ariaLabel ?? textContent)(document.activeElement)"
            )
            if tab.page.evaluate(focused) == name:
                return
        pytest.fail(f"Tab never reaches {name}")

    tab.page.get_by_role("link", name="turtle", exact=True).wait_for()
    tab_to("turtle")
    keys.press("Enter")
    tab.editor.wait_for()
    tab_to(tab.editor.get_attribute("aria-label"))
    keys.type("print('hi')\n")
    keys.press("Escape")
    tab_to("Hit boxes")
    keys.press("Control+Enter")
    tab.until(lambda: tab.output() == "hi\n" and tab.frame() > 5)
    tab_to("Pause")
    keys.press("Enter")
    tab_to("Timeline")
    keys.press("Home")
    tab.until(lambda: (tab.state(), tab.frame()) == ("Paused", 1))
