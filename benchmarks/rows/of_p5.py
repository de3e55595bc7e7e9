from comparison import Row, on_the_real_library, painted

from rig import ROOT

SHAPES = "p5_shapes.py"
HOME = ROOT / "build" / "cache"  # the package makes a folder there when it is imported

ROWS = [
    Row(
        "p5, 300 moving circles, lines and turning squares, painted",
        f"p5 0.9.0 with {renderer}",
        "fps",
        painted(SHAPES, warm=20, RENDERER=renderer),
        on_the_real_library(SHAPES, 5, "p5", RENDERER=renderer, RATE=1000, HOME=HOME),
        at_least=1,
    )
    for renderer in ("vispy", "skia")
]
