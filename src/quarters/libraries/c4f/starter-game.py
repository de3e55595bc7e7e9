"""Hold Space to fly."""

from c4f import K_SPACE, Screen

GRAVITY = 0.2
THRUST = -0.3
GROUND = 400

screen = Screen(600, 450)
y = 100
speed = 0

while True:
    flying = screen.pressed(K_SPACE)
    speed += THRUST if flying else GRAVITY
    y += speed
    if not 50 < y < GROUND:
        y, speed = min(max(y, 50), GROUND), 0

    screen.clear("#101030")
    screen.rect(0, GROUND, 600, 50, "slategray")
    if flying:
        screen.polygon([(292, y), (308, y), (300, y + 25)], "orange")
    screen.polygon([(282, y), (318, y), (300, y - 50)], "white")
    screen.circle(300, y - 18, 6, "deepskyblue")
    screen.text(20, 15, f"Height: {GROUND - y:.0f}", size=24)
    await screen.frame(60)
