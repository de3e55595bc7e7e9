from comparison import Row, on_the_real_library, painted

from suites.of_cmu_graphics import OFFLINE

# At these rates, each makes one step for each picture that it paints.
ROWS = [
    Row(
        f"CMU Graphics, {work}, painted",
        "CMU Graphics 3.0.1",
        "fps",
        painted(program, warm=20, RATE=60),
        on_the_real_library(program, 20, "cmu_graphics", OFFLINE, RATE=100_000),
        at_least=1,
    )
    for work, program in (
        ("300 moving shapes with hitsShape", "cmu_graphics_shapes.py"),
        ("300 calls in redrawAll", "cmu_graphics_redraw.py"),
    )
]
