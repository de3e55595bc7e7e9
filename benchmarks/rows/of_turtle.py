from comparison import Row, on_the_real_library, painted, unpainted

SQUARES, DRAWING, TK, RATE = "turtle_squares.py", "turtle_drawing.py", "CPython's Tk turtle", "fps"
ON_TK = on_the_real_library(SQUARES)

ROWS = [
    Row("turtle, 200 moving squares, painted", TK, RATE, painted(SQUARES), ON_TK, at_least=4),
    Row("turtle, 200 moving squares, unpainted", TK, RATE, unpainted(SQUARES), ON_TK, at_least=15),
    Row(
        "turtle, 2,000 moving squares, painted",
        "200 on Quarters",
        RATE,
        painted(SQUARES, warm=30, COUNT=2000),
        painted(SQUARES),
        at_least=0.09,
    ),
    Row(
        "turtle, a growing drawing of 100,000 lines, painted",
        "1,000 lines on Quarters",
        RATE,
        painted(DRAWING, LINES_DRAWN=100_000),
        painted(DRAWING),
        at_least=0.9,
    ),
]
