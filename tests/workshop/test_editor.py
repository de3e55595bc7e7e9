"""Help while typing."""

import pytest

from quarters.project.installed import OFFERED
from quarters.site.vocabulary import vocabulary


@pytest.fixture
def tab(profile):
    return profile(python=False).open("new/turtle")


def test_each_library_suggests_its_own_names(tab):
    cases = [
        ("import turtle\nwn = turtle.Screen()\nwn.onkeyp", "onkeypress"),
        ("from turtle import *\nforwa", "forward"),
        ("import simplegui\nf = simplegui.create_frame('a', 1, 1)\nf.set_draw", "set_draw_handler"),
        ("import simplegui\ndef draw(canvas):\n    canvas.draw_circ", "draw_circle"),
        (
            "import arcade\nclass Ship(arcade.Sprite):\n  def go(self):\n    self.center_",
            "center_x",
        ),
        ("import arcade\narcade.color.AMAZ", "AMAZON"),
        ("import pygame as pg\npg.display.set_mode((1, 1)).get_rect().colliderec", "colliderect"),
        ("import c4f\nc4f.K_UP\nc4f.Scre", "Screen"),
    ]
    for source, word in cases:
        tab.write(source[:-1])
        tab.page.keyboard.type(source[-1])
        labels = tab.page.locator(".cm-completionLabel")
        tab.until(lambda labels=labels, word=word: word in labels.all_text_contents())


def test_a_call_shows_its_parameters_and_a_block_is_indented(tab):
    tab.write("import turtle\nt = turtle.Turtle()\n")
    tab.page.keyboard.type("if t:\nt.circ")
    tab.page.get_by_role("option", name="circle").wait_for()
    tab.page.keyboard.type("le((1, 2)[0], ")
    signature = tab.page.locator(".signature")
    assert signature.text_content() == "circle(radius, extent=None, steps=None)"
    assert signature.locator("b").text_content() == "extent=None"
    assert tab.source().endswith("if t:\n    t.circle((1, 2)[0], ")


def test_input_methods_compose_text_and_it_is_saved(tab):
    tab.write("# ")
    protocol = tab.page.context.new_cdp_session(tab.page)
    for steps in (["n", "ni", "ni h", "ni hao", "你好"], ["v", "vie", "viê", "việt", "việt"]):
        for text in steps[:-1]:
            end = {"selectionStart": len(text), "selectionEnd": len(text)}
            protocol.send("Input.imeSetComposition", {"text": text, **end})
        protocol.send("Input.insertText", {"text": steps[-1]})
    tab.until(lambda: tab.source() == "# 你好việt")
    tab.page.reload()
    assert tab.source() == "# 你好việt"


def test_search_replaces(tab):
    tab.write("red = 1\nprint(red)\n")
    tab.press("Find")
    tab.page.keyboard.type("red")
    tab.page.get_by_role("textbox", name="Replace with").press_sequentially("blue")
    tab.press("Replace all")
    assert tab.source() == "blue = 1\nprint(blue)\n"


@pytest.mark.parametrize("library", OFFERED)
def test_a_vocabulary_leads_nowhere_outside_itself(library):
    scopes = vocabulary(library)
    assert {
        word["is"] for words in scopes.values() for word in words.values() if "is" in word
    } <= set(scopes)
    assert not {"session", "Any", "sys", "Callable"} & set(scopes[library])
