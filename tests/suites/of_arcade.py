import re

from rig.oracles import INSTALLED
from suites.suite import Suite

# An example is plain 2D unless it uses shaders or the OpenGL context, pymunk, or the network.
NOT_PLAIN = re.compile(
    rb"arcade\.(?:gl|future)\b|arcade\.experimental(?:\.lights|\.postprocessing| import)"
    rb"|\bctx\.(?:program|texture|framebuffer)|(?i:pymunk)|urllib"
)


def _examples(dialect):
    folder = INSTALLED / f"arcade{dialect}" / "arcade" / "examples"
    assert folder.is_dir(), f"{folder} is missing. scripts/check.py installs it."
    return {
        path.relative_to(folder).with_suffix("").as_posix(): path
        for path in sorted(folder.rglob("[!_]*.py"))
        if path.parent.name != "gl" and not NOT_PLAIN.search(path.read_bytes())
    }


# The dialect is detected, as for anybody's program.
SUITES = [
    Suite(
        "arcade2",
        "arcade",
        "The examples of arcade 2.6.17 that use no shaders and no pymunk",
        lambda: _examples(2),
        sample=("gui_widgets", "platform_tutorial/17_views", "sections_demo_3", "gradients"),
        page_sample=("platform_tutorial/09_load_map",),
        oracle=INSTALLED / "arcade2",
        share=0.95,
    ),
    Suite(
        "arcade3",
        "arcade",
        "The examples of arcade 3.3.3 that use no shaders, no pymunk and no network",
        lambda: _examples(3),
        sample=("gui/2_widgets", "minimap_camera", "particle_systems", "sprite_tiled_map"),
        page_sample=("gui/3_buttons",),
        oracle=INSTALLED / "arcade3",
        share=0.95,
    ),
]
