"""Draws a surface under any transform, with commands that can only stretch and then turn."""

import math

from quarters.core.commands import WHITE
from quarters.core.picture import Surface
from quarters.libraries.current import session
from quarters.libraries.p5.arguments import Box
from quarters.libraries.p5.drawing.pen import Matrix
from quarters.libraries.p5.drawing.transforms import times

SLIGHT = 1e-6


def place(
    target: Surface,
    matrix: Matrix,
    source: Surface,
    part: Box,
    to: Box,
    tint: int = WHITE,
    style: int = 0,
) -> None:
    left, top, width, height = to
    if not (part[2] > 0 < part[3]):
        return
    a, b, c, d, x, y = times(matrix, (width, 0, 0, height, left + width / 2, top + height / 2))
    across, area = math.hypot(a, b), a * d - b * c
    if not (area and math.isfinite(area)):
        return
    if not (b or c):
        target.image(source, part, x, y, a, d, 0, tint, style)
    elif abs(a * c + b * d) < SLIGHT * abs(area):
        angle = math.degrees(math.atan2(b, a))
        target.image(source, part, x, y, across, area / across, angle, tint, style)
    else:
        # A shear is a turn, a stretch and another turn: the singular value decomposition.
        a, b, c, d = a / part[2], b / part[2], c / part[3], d / part[3]
        even, odd = complex(a + d, b - c) / 2, complex(a - d, b + c) / 2
        both, apart = (math.degrees(math.atan2(each.imag, each.real)) for each in (even, odd))
        side = math.ceil(math.hypot(part[2], part[3])) + 2
        turned = session.picture.create(side, side)
        turned.image(source, part, side / 2, side / 2, part[2], part[3], (both - apart) / 2)
        size = side * (abs(even) + abs(odd)), side * (abs(even) - abs(odd))
        target.image(turned, (0, 0, side, side), x, y, *size, (both + apart) / 2, tint, style)
