"""The same programs on arcade 2.6 or 3.3 and on ours."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from PIL import Image

from rig.media import differing_pixels, flag
from rig.oracles import on_the_real_library

pytestmark = pytest.mark.parametrize("version", [2, 3])

PROGRAMS = Path(__file__).parent / "arcade_programs"
# pyglet rounds each character's width to whole pixels.
TOLERANCES = {"font": {"rel": 0.05, "abs": 1}}
MOST_DIFFERING = {"lettering": 50}


@pytest.fixture
def on_both(project, prints, desktop, version):
    def lines(name):
        source, files = (PROGRAMS / f"{name}.py").read_bytes(), {"flag.png": flag()}
        folder = project(source, files)
        real = on_the_real_library(folder, oracle=f"arcade{version}", desktop=desktop)
        assert real
        return zip(prints(source, files, arcade=version), real, strict=True)

    return lines


@pytest.mark.slow
def test_sprites_move_and_collide_alike(on_both):
    faults = {}
    for (_, ours), (kind, real) in (map(json.loads, pair) for pair in on_both("numbers_seen")):
        if ours != pytest.approx(real, **TOLERANCES.get(kind, {"abs": 1e-6})):
            faults.setdefault(kind, (ours, real))
    assert faults == {}


def picture(line):
    pixels = zlib.decompress(base64.b64decode(line.split()[1]))
    return Image.frombytes("RGB", (400, 300), pixels)


def test_scenes_look_alike(on_both):
    differing = {}
    for ours, real in on_both("scenes"):
        assert len(picture(real).getcolors(400 * 300)) > 2
        differing[real.split()[0]] = differing_pixels(picture(ours), picture(real))
    assert {name: n for name, n in differing.items() if n > MOST_DIFFERING.get(name, 0)} == {}
