"""A broken program for each of CMU Graphics' explanations and hints."""

from rig.broken import Broken

C = "from cmu_graphics import *\n"
DOT = C + "dot = Circle(50, 50, 9)\n"
RUN, APP = "\ncmu_graphics.run()", "\nrunApp()"
VIEW = C + "def redrawAll(app):\n"

# fmt: off
ERRORS = [Broken(*row) for row in [
    (C + "Rect(0, 0, 9, 9, fill='gren')◄", "Did you mean 'green'?"),
    (C + "app.background = '#ff8000'◄", "write: rgb(255, 128, 0)"),
    (DOT + "dot.fill = 'None'◄", "write: None"),
    (DOT + "dot.border = 'qqq'◄", "such as 'red'"),
    (DOT + "dot.fill = (1, 2, 3)◄", "write: rgb(1, 2, 3)"),
    (DOT + "dot.radius -= 9◄", "the size 0"),
    (DOT + "dot.opacity += 5◄", "from 0 to 100, but it is 105"),
    (C + "Label(200, 200, 'Hi')◄", "centerY must be a number, but it is the text 'Hi'"),
    (C + "round(2.5)◄", "Use rounded(x)"),
    (C + "Circle(9, 9, 9, 'red')◄", "Circle(centerX, centerY, radius, fill=…)"),
    (VIEW + "  drawRect(9, 9, 9)◄" + APP, "drawRect takes 4 values"),
    (C + "Circle(9, 9, 9, color='red')◄", "Did you mean fill?"),
    (C + "Line(0, 0, 9, 9, border='red')◄", "It has these: arrowEnd, "),
    (DOT + "def onKeyPress():◄\n  pass" + RUN, "def onKeyPress(key):"),
    (C + "def onMousePress(x):◄\n  pass" + APP, "def onMousePress(app, mouseX, mouseY):"),
    (C + "app.maxShapeCount = 50\nfor x in range(200):\n  Circle(x, 9, 9)◄", "more than 50 shapes"),
    (C + "def onStep():\n  app.score += 1◄" + RUN, "app.score = …"),
    (C + "app.score = 0\napp.scroe += 1◄", "Did you mean score?"),
    (DOT + "dot.x += 1◄", "Did you mean centerX?"),
    (DOT + "dot.centerx += 1◄", "Did you mean centerX?"),
    (DOT + "dot.hitShape(dot)◄", "Did you mean hitsShape?"),
    ("import random\n" + C + "random.randint(1, 6)◄", "Put import random below"),
    ("import cmu_graphics\ncmu_graphics.run()◄", "Begin the file with: from cmu_graphics import *"),
    ("import cmu_graphics\nRect(0, 0, 9, 9)◄", "Begin the file with: from cmu_graphics import *"),
    (C + "def size():\n  return app.width◄\ndef redrawAll(app):\n  size()" + APP, "parameter app"),
    (VIEW + "  Rect(0, 0, 9, 9)◄" + APP, "write: drawRect"),
    (VIEW + "  Group()◄" + APP, "draw them in redrawAll"),
    (DOT + "runApp()◄", "write: cmu_graphics.run()"),
    (C + "drawCircle(9, 9, 9)◄", "write: Circle"),
    (C + "def onStep(app):\n  drawCircle(9, 9, 9)◄" + APP, "works only within redrawAll"),
    (VIEW + "  pass" + RUN + "◄", "write: runApp()"),
    (VIEW + "  app.x = 1◄" + APP, "it changes app.x"),
    (C + "Image(CMUImage('a.png'), 0, 0)◄", "not a file's name"),
    (C + "Image('shp.png', 0, 0)◄", 'Did you mean "ship.png"?', {"ship.png": ""}),
]]
HINTS = [Broken(*row) for row in [
    (C + "def onAppStart(app):\n  app.dots = []\ndef redrawAll(app):◄\n  app.dots.append(1)" + APP,
     "it changes app.dots"),
    (VIEW[:-1] + "◄\n  pass", "at the end: runApp()"),
    (DOT + "def onKeypress(key):◄\n  pass" + RUN, "Did you mean onKeyPress?"),
    (DOT + "def onMouseClick(x, y):◄\n  pass" + RUN, "Did you mean onMousePress?"),
    (DOT + "def onKeyHold(keys):\n  if 'Up' in keys:◄\n    pass" + RUN, "Did you mean 'up'?"),
    (DOT + "def onKeyPress(key):\n  if key == ' ':◄\n    pass" + RUN, "Did you mean 'space'?"),
    (C[:-1] + "◄\nRect(500, 500, 300, 100)" + RUN, "app.width, app.height = 800, 600"),
    (DOT + "dot.color = 'red'◄" + RUN, "Did you mean fill?"),
    (DOT + "cmu_graphics.run()\ndef onStep():◄\n  pass", "Move line 3 to the end"),
]]
# fmt: on
