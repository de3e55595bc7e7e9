"""A triangle with a colour at each corner."""

import math
from collections.abc import Sequence

import pygame
from PIL import Image

from quarters.core.commands import channels
from quarters.hosts.painter.layer import Layer, clear_surface

STEPS = 64  # of the square that holds the triangle's colours, before it is stretched


def paint_gradient(layer: Layer, fields: Sequence[float]) -> None:
    xs, ys = ([number * layer.scale for number in fields[axis::3]] for axis in (0, 1))
    corner = math.floor(min(xs)), math.floor(min(ys))
    box = pygame.Rect(corner, (max(xs) - corner[0] + 1, max(ys) - corner[1] + 1))
    box = box.clip(layer.pixels.get_clip())
    ux, uy, vx, vy = xs[1] - xs[0], ys[1] - ys[0], xs[2] - xs[0], ys[2] - ys[0]
    area = (ux * vy - uy * vx) / STEPS
    if not (box and area):
        return
    # From a pixel to how far it lies along the first and the second side, with a margin of one.
    dx, dy = box.x - xs[0], box.y - ys[0]
    across = vy / area, -vx / area, (dx * vy - dy * vx) / area + STEPS
    down = -uy / area, ux / area, (dy * ux - dx * uy) / area + STEPS
    image = _colours(*(channels(int(colour)) for colour in fields[2::3])).transform(
        box.size, Image.Transform.AFFINE, (*across, *down)
    )
    sheet = clear_surface(box.size)
    points = [(x - box.x, y - box.y) for x, y in zip(xs, ys, strict=True)]
    pygame.draw.polygon(sheet, "white", points)
    colours = pygame.image.frombytes(image.tobytes("raw", "BGRA"), box.size, "BGRA")
    sheet.blit(colours, special_flags=pygame.BLEND_RGBA_MULT)
    layer.pixels.blit(sheet, box)


def _colours(*corners: tuple[int, ...]) -> Image.Image:
    """Three times as wide and high as the triangle, which starts at a third of each side."""
    planes = []
    for start, right, below in zip(*corners, strict=True):
        plane = Image.new("F", (5, 5))
        steps = (-1.5, -0.5, 0.5, 1.5, 2.5)
        plane.putdata(
            [start + (right - start) * u + (below - start) * v for v in steps for u in steps]
        )
        stretched = plane.resize((3 * STEPS, 3 * STEPS), Image.Resampling.BILINEAR, (1, 1, 4, 4))
        planes.append(stretched.convert("L"))
    return Image.merge("RGBA", planes)
