"""The same programs on our tkinter and on the real Tk."""

from pathlib import Path

import pytest

from quarters.core.built import BUNDLED
from rig.oracles import on_the_real_library

pytest.importorskip("tkinter")

PROGRAMS = Path(__file__).parent / "tk_programs"


@pytest.fixture
def both(project, play, desktop, tmp_path, monkeypatch):
    """What a program prints on each. The real Tk gets our fonts, and no others."""
    fonts = tmp_path / "fonts.conf"
    fonts.write_text(
        f"<fontconfig><dir>{BUNDLED / 'fonts'}</dir><cachedir>{tmp_path}</cachedir><alias>"
        "<family>Courier New</family><prefer><family>Liberation Mono</family></prefer>"
        "</alias></fontconfig>"
    )
    monkeypatch.setenv("FONTCONFIG_FILE", str(fonts))

    def run(name):
        source = (PROGRAMS / name).read_text("utf-8")
        game = play(source)
        game.wait(1)
        return game.output.splitlines(), on_the_real_library(project(source), desktop=desktop)

    return run


@pytest.mark.parametrize("count", [60, pytest.param(1500, marks=pytest.mark.long)])
def test_random_layouts_have_the_same_geometry(both, monkeypatch, count):
    monkeypatch.setenv("LAYOUTS", str(count))
    ours, real = both("layouts.py")
    assert len(real) > 10 * count
    assert ours == real


def test_the_widgets_give_the_same_answers(both):
    ours, real = both("behaviour.py")
    assert ours == real
