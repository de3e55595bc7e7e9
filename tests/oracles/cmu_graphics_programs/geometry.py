"""Makes shapes by chance, changes them, and prints what they say of themselves and each other."""

from cmu_graphics import *

seed(4)


def place():
    return randrange(0, 200, 10), randrange(0, 200, 10)


def size():
    return randrange(10, 120, 10)


def some_shape():
    look = choice([{}, {}, {"fill": None, "border": "red"}])
    return choice(
        [
            lambda: Rect(*place(), size(), size(), **look),
            lambda: Rect(*place(), size(), size(), align="center"),
            lambda: Oval(*place(), size(), size(), **look),
            lambda: Circle(*place(), size(), **look),
            lambda: Star(*place(), size(), randrange(3, 9), **look),
            lambda: RegularPolygon(*place(), size(), randrange(3, 9), **look),
            lambda: Arc(*place(), size(), size(), size(), 2 * size(), **look),
            lambda: Polygon(*place(), *place(), *place(), **look),
            lambda: Line(*place(), *place(), lineWidth=randrange(1, 9)),
        ]
    )()


def change(shape):
    name = choice(["left", "bottom", "centerX", "centerY", "rotateAngle", "width", "height"])
    try:
        setattr(shape, name, choice([size(), size() + 0.5, 0]))
    except Exception as error:
        print(type(error).__name__, error)


for _ in range(400):
    one, other = some_shape(), choice([some_shape, lambda: Group(some_shape(), some_shape())])()
    for shape in (one, other, other):
        change(shape)
    for shape in (one, other):
        print(shape, shape.left, shape.top, shape.width, shape.height, shape.centerX)
    print(
        one.hitsShape(other), one.containsShape(other), one.hits(*place()), one.group is app.group
    )
    app.group.clear()

# Whether shapes cover another between them. No edges coincide, which would leave it to rounding.
for _ in range(150):
    group = Group(*(Rect(random() * 80, random() * 80, 70, 60, rotateAngle=size()) for _ in "abcd"))
    group.add(Circle(random() * 150, random() * 150, 40))
    print("covered", group.containsShape(Oval(75, 70, 30 + size(), 50)))
    app.group.clear()
tiles = Group(
    *(Rect(x, y, 50, 50) for x in (0, 50, 100) for y in (0, 50, 100) if x != 50 or y != 50)
)
print(
    [tiles.containsShape(Circle(x, y, r)) for x, y, r in ((50, 25, 9), (75, 75, 60), (45, 45, 9))]
)

try:
    for count in range(3000):
        Group(Group(), Circle(count, 0, 1))
except Exception as error:
    print(count, error)
app.group.clear()
setLanguage("de")
print(Kreis(5, 5, 5, fill="rot").fill, Rect(0, 0, 9, 9).fill, app.schritteProSekunde)
