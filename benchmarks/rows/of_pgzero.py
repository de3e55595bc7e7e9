from comparison import Row, on_the_real_library, painted

ACTORS = "pgzero_actors.py"

ROWS = [
    Row(
        "Pygame Zero, 500 actors with collisions and text, painted",
        "Pygame Zero 1.2.1",
        "fps",
        painted(ACTORS, warm=20),
        on_the_real_library(ACTORS, warm=20, oracle="pgzero", SDL_AUDIODRIVER="dummy"),
        at_least=0.5,
    ),
]
