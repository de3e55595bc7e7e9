import pytest

from suites import in_page
from suites.catalogue import PUBLIC
from suites.player import play

SAMPLES = {f"{suite.name}/{name}": (suite, name) for suite in PUBLIC for name in suite.sample}


@pytest.mark.slow
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_sample_raises_nothing_draws_something_and_gets_no_hint(sample):
    suite, name = SAMPLES[sample]
    result = suite.play(name)
    assert (result.fault, result.hints) == ("", "")


def test_samples_play_in_the_page(tmp_path, in_browser):
    programs = [(suite, name) for suite in PUBLIC for name in suite.page_sample]
    faults = in_page.faults(in_browser(in_page.stage(tmp_path, programs)), len(programs))
    assert faults == {f"{suite.name}/{name}": "" for suite, name in programs}


@pytest.mark.parametrize(
    ("handler", "fault"),
    [
        ("", "It drew nothing."),
        ("onkey(lambda: 1 / 0, 'Left')", "ZeroDivisionError"),
        ("onscreenclick(lambda x, y: 1 / 0)", "ZeroDivisionError"),
        ("1 / (textinput('', '') is None)", "ZeroDivisionError"),
    ],
)
def test_the_player_finds_a_fault(project, handler, fault):
    source = f"from turtle import *\ntracer(0)\nht()\nlisten()\n{handler}\ndone()"
    assert fault in play(project(source)).fault
