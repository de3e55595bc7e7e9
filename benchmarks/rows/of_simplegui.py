from comparison import Row, on_the_real_library, painted

from quarters.core.built import BUNDLED, table
from suites.of_simplegui import AS_SIMPLEGUI

IMAGES = "simplegui_images.py"
ROCK = BUNDLED / "course" / table("course")["lathrop/asteroid_blue.png"]
UNTHROTTLED = f"{AS_SIMPLEGUI}; port.Frame._fps = 0"

ROWS = [
    Row(
        "simplegui, 500 rotating 90x90 images, painted",
        "SimpleGUICS2Pygame 2.1.0",
        "fps",
        painted(IMAGES, warm=60, IMAGE=ROCK),
        on_the_real_library(IMAGES, 60, "simplegui", UNTHROTTLED, IMAGE=ROCK),
        at_least=3,
    ),
    Row(
        "simplegui, 5,000 rotating images, painted",
        "500 on Quarters",
        "fps",
        painted(IMAGES, warm=6, IMAGE=ROCK, COUNT=5000),
        painted(IMAGES, warm=60, IMAGE=ROCK),
        at_least=0.09,
    ),
]
