"""A broken Pygame Zero program for each of its explanations and hints."""

from rig.broken import Broken, png, wav

Z = "# quarters: pgzero=yes\nWIDTH = HEIGHT = 99\n"
DRAW = Z + "def draw():\n  "
ART = {"images/alien.png": png(2, 2), "sounds/eep.wav": wav(1)}

# fmt: off
_ERRORS = [
    (Z + "Actor('alien')◄", "into a folder named images beside the program"),
    (Z + "Actor('alein')◄", 'Did you mean "alien"?', ART),
    (Z + "Actor('alien.jpg')◄", 'Did you mean "alien"?', ART),
    (Z + "Actor('images/alien.png')◄", 'Did you mean "alien"?', ART),
    (Z + "Actor('ship')◄", "Move ship.png into the folder images.", {"ship.png": png(2, 2)}),
    (Z + "Actor('ship')◄", "Move image/ship.png into", {**ART, "image/ship.png": png(2, 2)}),
    (Z + "Actor('ship')◄", "Move images/new/ship.png into", {"images/new/ship.png": png(2, 2)}),
    (Z + "Actor('Alien')◄", "Instead of Alien, write: alien", ART),
    (Z + "Actor('ship')◄", "was not taken along", None, "images/ship.png"),
    (Z + "sounds.eeep.play()◄", 'Did you mean "eep"?', ART),
    (Z + "sounds.bang.play()◄", "Convert it to one of these: wav", {"sounds/bang.mp3": b""}),
    (Z + "music.play('eep')◄", "Convert it to one of these: mp3", ART),
    (DRAW + "screen.draw.text('a', (0, 0), fontname='arial')◄", "a folder named fonts"),
    (Z + "screen.fill('red')◄", "Draw within the function draw()"),
    (DRAW + "screen.fill('red')◄\ndraw()", "do not call that yourself"),
    (Z + "Actor('alien').draw()◄", "There is no screen yet", ART),
    ("def draw():\n  screen.clear()\npgzrun.go()◄", "top of this file: import pgzrun"),
    ("import pgzero.clock\n#\nanimate◄", "top of this file: import pgzrun"),
    (Z + "keyboard.enter◄", "Did you mean keyboard[keys.RETURN]?"),
    (Z + "keyboard.left_arrow◄", "Did you mean keyboard.left?"),
    (Z + "keys.space◄", "Did you mean keys.SPACE?"),
    (Z + "keyboard.is_pressed('a')◄", "keyboard.left, keyboard.a"),
    (Z + "def on_mouse_down(x, y):◄\n  pass", "but these: pos, button"),
    (Z + "def draw(screen):◄\n  pass", "write: def draw():"),
    (Z + "def update(a, b):◄\n  pass", "but these: dt"),
    (Z + "def f(): pass\nclock.schedule(f(), 1)◄", "Instead of f(), write: f"),
    (Z + "def f(a): pass\nclock.schedule(f(2), 1)◄", "Write a function with def"),
    (Z + "def f():\n  clock.schedule(f(), 1)◄\nf()", "Instead of f(), write: f"),
    (DRAW + "screen.draw.text(WIDTH, (0, 0))◄", "write: str(WIDTH)"),
    (DRAW + "screen.draw.text('a', 5, 5)◄", '("Hello", (100, 50)'),
    (DRAW + "screen.draw.text('a')◄", '("Hello", (100, 50)'),
    (DRAW + "screen.fill(0, 0, 9)◄", "screen.fill((255, 128, 0))"),
    (DRAW + "screen.fill('gren')◄", 'Did you mean "green"?'),
    (DRAW + "screen.draw.rect((0, 0, 9, 9), 'red')◄", "Rect(10, 10, 100, 50)"),
    (DRAW + "screen.draw.circle(5, 5, 'red')◄", "circle((100, 50), 20"),
    (DRAW + "a = Actor('alien')\n  screen.blit(a, (0, 0))◄", "write: a.draw()", ART),
    (Z + "Actor('alien', 5, 5)◄", 'Actor("alien", (100, 50))', ART),
    (Z + "tone.play('H4', 1)◄", "a capital from A to G"),
    ("alien = Actor('alien')◄", "first line: # quarters: pgzero=yes"),
    (Z + "import ship", "pgzero.builtins import Actor", {"ship.py": "Actor('alien')◄"}),
    (Z + "from ship import draw", "Only the main file", {"ship.py": "def draw():\n  screen◄"}),
]
_HINTS = [
    (Z + "def on_mouse_dwon():◄\n  pass", "Did you mean on_mouse_down?"),
    (Z + "def Draw():◄\n  pass", "Did you mean draw?"),
    ("import pgzrun\nwidth = 99◄\npgzrun.go()", "Did you mean WIDTH?"),
    (Z + "def on_key_press(key):◄\n  pass", "Did you mean on_key_down?"),
    (DRAW + "pass\n  def update():◄\n    pass", "It lies within draw."),
    (Z + "def update():\n  if keys.LEFT:◄\n    pass", "write: keyboard[keys.LEFT]"),
    (Z + "clock.schedule(lambda: print(1), 0.1)◄", "The clock has forgotten"),
    (Z + "def f():\n  def g(): pass\n  clock.schedule(g, 0.1)◄\nf()", "has forgotten"),
    (DRAW + "screen.clear◄", "write: screen.clear()"),
]
# fmt: on
ERRORS, HINTS = ([Broken(*case) for case in cases] for cases in (_ERRORS, _HINTS))
