from comparison import Row, on_the_real_library, painted

SPRITES = "pygame_sprites.py"

ROWS = [
    Row(
        "pygame, 500 sprites with group collisions and text, painted",
        "pygame-ce 2.5",
        "fps",
        painted(SPRITES),
        on_the_real_library(SPRITES),
        at_least=0.5,
    ),
    Row(
        "pygame, 5,000 sprites, painted",
        "500 on Quarters",
        "fps",
        painted(SPRITES, warm=10, COUNT=5000),
        painted(SPRITES),
        at_least=0.09,
    ),
]
