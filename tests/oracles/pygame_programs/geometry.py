"""Prints what rectangles, vectors, colours and masks make of seeded numbers."""

import copy
import pickle
import random

import pygame
from pygame import Color, FRect, Mask, Rect, Vector2, Vector3, sprite

chance = random.Random(1)
number = chance.randint


def box(low=1):
    return [number(-9, 9), number(-9, 9), number(low, 12), number(low, 12)]


def rounded(value):
    if isinstance(value, float):
        return round(value, 6) + 0.0
    return [rounded(each) for each in value] if hasattr(value, "__len__") else value


def speckled():
    # pygame-ce crashes on some masks that are one pixel wide or high.
    made = Mask((number(4, 90), number(4, 9)))
    for _ in range(made.get_size()[0] * 2):
        made.set_at([number(0, side - 1) for side in made.get_size()])
    return made


def bits(mask):
    width, height = mask.get_size()
    return [sum(mask.get_at((x, y)) << x for x in range(width)) for y in range(height)]


def crowd(count):
    group = sprite.Group()
    for name in range(count):
        each = sprite.Sprite(group)
        each.name, each.rect = name, Rect(box(chance.choice([1] * 30 + [-4])))
    return group


def names(sprites):
    return [each.name for each in sprites]


for _ in range(300):
    a, b, point = Rect(box()), Rect(box()), box()[:2]
    print(a.clip(b), a.union(b), a.clamp(b), a.contains(b), a.inflate(point), a.move(point))
    print(a.collidepoint(point), Rect(box(-5)).colliderect(box(-5)), a.collidelist([b, a]))
    print(a.fit(b), a.scale_by(1.5), a.clipline(box(-9)), a.collidelistall([box(-3), box(), b]))
    name = chance.choice(["center", "midtop", "midleft", "bottomright", "size", "topright"])
    setattr(a, name, (point[0] * 1.3, point[1] / 2))
    print(a, a.center, a.midbottom, bool(a), a == tuple(a), copy.deepcopy(a))
    c = FRect([each / 8 for each in box()])
    print(c, c.center, c.move(0.1, 0.2).x, c.inflate(1, 1), c.clip(b), c.colliderect(b), Rect(c))

for _ in range(100):
    u, v, angle = (
        Vector2(box()[2:]),
        Vector2(number(-9, 9) + 0.5, 2),
        chance.choice([90, 33.3, -400]),
    )
    print(u + v, u - (1, 2), 3 * u, u / 7, u // 2, u * v, -u, u.elementwise() * v, repr(u.yx))
    print(rounded([u.rotate(angle), u.angle_to(v), u.reflect(v), u.normalize(), u.as_polar()]))
    print(rounded([u.lerp(v, 0.3), u.move_towards(v, 4), u.project(v), u.clamp_magnitude(2, 6)]))
    w = Vector3(box()[1:])
    print(rounded([w.rotate(angle, (1, 2, 3)), w.rotate_y(angle), w.cross((1, 0, 2)), w.length()]))

for value in ("Sky Blue", "#10203040", "0x102030", (1, 2, 3), 0x10203040, "green"):
    tint = Color(value)
    print(tint, tint.lerp("white", 0.3), rounded(tint.hsva), rounded(tint.hsla), tint + tint, ~tint)

for _ in range(60):
    m, n, offset = speckled(), speckled(), (number(-70, 70), number(-4, 4))
    print(m.overlap(n, offset), m.overlap_area(n, offset), bits(m.overlap_mask(n, offset)))
    print(m.centroid(), m.angle(), m.outline(), m.get_bounding_rects(), bits(m.scale((20, 7))))
    # Without a point, pygame-ce's connected_component() sometimes misses the largest one.
    print(sorted(part.count() for part in m.connected_components(3)))
    print(bits(m.connected_component(m.outline()[0])))

for _ in range(60):
    ours, theirs = crowd(5), crowd(8)
    first = ours.sprites()[0]
    print(names(sprite.spritecollide(first, theirs, False)))
    hits = sprite.groupcollide(ours, theirs, number(0, 1), number(0, 1))
    print([(each.name, names(hit)) for each, hit in hits.items()], names(ours), names(theirs))

print(Rect(1, 2, 3, 4, border_radius=8))
print([pygame.key.name(code) for code in (pygame.K_a, pygame.K_LSHIFT, pygame.K_KP1, pygame.K_F3)])
print(pygame.event.Event(pygame.MOUSEBUTTONUP, pos=(1, 2)), pygame.event.event_name(pygame.KEYUP))
print(pickle.loads(pickle.dumps([Rect(1, 2, 3, 4), Vector2(1, 2), Color("red")])))
