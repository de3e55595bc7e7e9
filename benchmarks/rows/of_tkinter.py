from comparison import Row, on_the_real_library, painted

# Tk moves plain shapes in C, and repaints only the widgets that change. Those rows have no bound.
ROWS = [
    Row(
        f"tkinter, {work}, painted",
        "CPython's tkinter",
        "fps",
        painted(program, WAIT=17),
        on_the_real_library(program),
        at_least=bound,
    )
    for work, program, bound in (
        ("200 moving sprites and a label", "tkinter_sprites.py", 1),
        ("200 moving balls and a label", "tkinter_balls.py", 0),
        ("256 buttons of which 20 change", "tkinter_buttons.py", 0),
    )
]
