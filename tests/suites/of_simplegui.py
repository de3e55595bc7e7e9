from rig.oracles import INSTALLED
from suites.suite import Suite, programs_in

PORT = INSTALLED / "simplegui"
GAMES = (
    "Blackjack", "Memory", "Nostalgic_Basic_Blitz", "Pong", "RiceRocks_Asteroids",
    "Spaceship_prototype", "Stopwatch",
)  # fmt: skip
AS_SIMPLEGUI = (
    "import sys, SimpleGUICS2Pygame.simpleguics2pygame as port; sys.modules['simplegui'] = port"
)


def _games():
    examples = programs_in(PORT / "SimpleGUICS2Pygame" / "example")
    return {name: examples[name] for name in GAMES}


SUITES = [
    Suite(
        "simpleguics2pygame",
        "simplegui",
        "The games of SimpleGUICS2Pygame 2.1.0",
        _games,
        sample=("Blackjack", "Memory", "RiceRocks_Asteroids"),
        page_sample=("Spaceship_prototype",),
        oracle=PORT,
    )
]
