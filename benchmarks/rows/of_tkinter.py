from comparison import Row, on_the_real_library, painted

ROWS = [
    Row(
        f"tkinter, {work}, painted",
        "CPython's tkinter",
        "fps",
        painted(program, WAIT=17),
        on_the_real_library(program),
        at_least=1,
    )
    for work, program in (
        ("200 moving sprites and a label", "tkinter_sprites.py"),
        ("200 moving balls and a label", "tkinter_balls.py"),
        ("256 buttons of which 20 change", "tkinter_buttons.py"),
    )
]
