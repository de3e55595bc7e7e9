from quarters.core.built import BUNDLED
from rig.oracles import INSTALLED
from suites.suite import Suite, programs_in

REAL = INSTALLED / "cmu_graphics"
_FAMILIES = {"Arial": "Sans", "Courier New": "Mono", "serif": "Serif", "Times New Roman": "Serif"}
_FONTS = "".join(
    [
        f"<fontconfig><dir>{BUNDLED / 'fonts'}</dir><cachedir>{REAL / 'fonts'}</cachedir>",
        *(
            f"<alias binding='same'><family>{name}</family>"
            f"<accept><family>Liberation {ours}</family></accept></alias>"
            for name, ours in _FAMILIES.items()
        ),
        "<match><edit name='family' mode='append_last'><string>Liberation Sans</string></edit>",
        "</match></fontconfig>",
    ]
)
# Importing it would ask the web for its newest version, and run() would start a console. It gets
# our fonts, since few Linux machines have Arial.
OFFLINE = f"""
import functools, os, pathlib, runpy, sys
runpy.run_path = functools.partial(runpy.run_path, init_globals={{"CMU_GRAPHICS_NO_UPDATE": True}})
fonts = pathlib.Path({str(REAL / "fonts.conf")!r})
if not fonts.exists() or fonts.read_text() != {_FONTS!r}:
    fonts.write_text({_FONTS!r})
os.environ.update(CI="1", FONTCONFIG_FILE=str(fonts))
sys.argv[1:] = map(os.path.abspath, sys.argv[1:])
"""
ORIGINALS = {"cmu_graphics": {"oracle": REAL, "prelude": OFFLINE}}

SUITES = [
    Suite(
        "cmu-graphics",
        "cmu_graphics",
        "The samples of CMU Graphics 3.0.1 that need no camera and no network",
        lambda: programs_in(REAL / "cmu_graphics" / "samples", but=("pointillism", "pokemon")),
        sample=("highscore",),
        page_sample=("puffy",),
        **ORIGINALS["cmu_graphics"],
    )
]
