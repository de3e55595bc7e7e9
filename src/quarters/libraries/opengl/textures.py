"""Textures, as pictures on rectangles, and the blocks of pixels that calls hand over."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import Any

from quarters.core import commands as op
from quarters.core.picture import Surface
from quarters.libraries.current import session
from quarters.libraries.opengl import constants as gl
from quarters.libraries.opengl.error import GLError, refuse
from quarters.libraries.opengl.shapes import Call, Shape
from quarters.libraries.opengl.state import state

MOST_REPEATS = 10_000
# For each format: its bytes a pixel, and which of them are red, green, blue and alpha.
FORMATS = {
    gl.GL_RGB: (3, (0, 1, 2)),
    gl.GL_RGBA: (4, (0, 1, 2, 3)),
    gl.GL_BGR: (3, (2, 1, 0)),
    gl.GL_BGRA: (4, (2, 1, 0, 3)),
    gl.GL_LUMINANCE: (1, (0, 0, 0)),
}
_STYLES = {gl.GL_ONE: op.ADDED, gl.GL_SRC_COLOR: op.MULTIPLIED}  # by glBlendFunc's second factor


def to_rgba(width: int, height: int, format: int, kind: int, data: Any) -> bytearray:
    if format not in FORMATS or kind != gl.GL_UNSIGNED_BYTE:
        refuse("pixels other than GL_UNSIGNED_BYTE of GL_RGB, GL_RGBA or GL_LUMINANCE")
    step, sources = FORMATS[format]
    count = width * height
    data = bytes(count * step if data is None else data)
    if len(data) < count * step:
        raise GLError(f"{len(data)} bytes are too few for {width} x {height} pixels.")
    rgba = bytearray(b"\xff") * (4 * count)
    for channel, source in enumerate(sources):
        rgba[channel::4] = data[source : count * step : step]
    return rgba


@dataclass
class Texture:
    width: int = 0
    height: int = 0
    rgba: bytearray = field(default_factory=bytearray)
    parameters: dict[int, float] = field(default_factory=dict)
    made: dict[bool, Surface] = field(default_factory=dict)  # with alpha, and without

    def surface(self) -> Surface:
        """Unless something blends or tests it, alpha counts for nothing."""
        has_alpha = state.blends or gl.GL_ALPHA_TEST in state.enabled
        if has_alpha not in self.made:
            rgba = self.rgba[:]
            if not has_alpha:
                rgba[3::4] = b"\xff" * (self.width * self.height)
            self.made[has_alpha] = session.picture.from_pixels(bytes(rgba), self.width, self.height)
        return self.made[has_alpha]

    def patch(self, x: int, y: int, width: int, height: int, rgba: bytearray) -> None:
        if min(x, y) < 0 or x + width > self.width or y + height > self.height:
            raise GLError("glTexSubImage2D reaches outside the texture.")
        for row in range(height):
            at = 4 * ((y + row) * self.width + x)
            self.rgba[at : at + 4 * width] = rgba[4 * width * row : 4 * width * (row + 1)]
        self.made.clear()

    def spans(self, low: float, high: float, wrap: int) -> list[tuple[float, float]]:
        """A range of coordinates, cut wherever the texture starts again."""
        repeats = self.parameters.get(wrap, gl.GL_REPEAT) == gl.GL_REPEAT
        seams = range(math.floor(low) + 1, math.ceil(high))[:MOST_REPEATS] if repeats else ()
        return list(pairwise([low, *seams, high])) if repeats else [(max(low, 0), min(high, 1))]


textures: defaultdict[int, Texture] = defaultdict(Texture)


def blend_style() -> int:
    return _STYLES.get(state.blend[1], 0) if state.blends else 0


def textured(shape: Shape) -> Iterator[Call]:
    texture, corners = textures[state.texture], {corner.place: corner for corner in shape}
    across, down = (sorted({place[axis] for place in corners}) for axis in (0, 1))
    if not (len(shape) == len(corners) == 4 and len(across) == len(down) == 2):
        refuse("a texture on a shape that is not a rectangle")
    origin, right, below = (corners[across[s], down[t]] for s, t in ((0, 0), (1, 0), (0, 1)))
    # Where one whole texture's sides lead on the screen.
    wide, high = across[1] - across[0], down[1] - down[0]
    ux, uy = (right.x - origin.x) / wide, (right.y - origin.y) / wide
    vx, vy = (below.x - origin.x) / high, (below.y - origin.y) / high
    if not (width := math.hypot(ux, uy)):
        return
    height, angle = (ux * vy - uy * vx) / width, math.degrees(math.atan2(uy, ux))
    tint = origin.colour if state.texture_mode == gl.GL_MODULATE else op.WHITE
    is_sharp = texture.parameters.get(gl.GL_TEXTURE_MAG_FILTER) == gl.GL_NEAREST
    style, surface = blend_style() | op.SHARP * is_sharp, texture.surface()
    columns = texture.spans(across[0], across[1], gl.GL_TEXTURE_WRAP_S)
    rows = texture.spans(down[0], down[1], gl.GL_TEXTURE_WRAP_T)
    for (s0, s1), (t0, t1) in product(columns, rows):
        s, t = (s0 + s1) / 2 - across[0], (t0 + t1) / 2 - down[0]
        centre = origin.x + s * ux + t * vx, origin.y + s * uy + t * vy
        part = (
            s0 % 1 * texture.width, t0 % 1 * texture.height,
            (s1 - s0) * texture.width, (t1 - t0) * texture.height,
        )  # fmt: skip
        size = (s1 - s0) * width, (t1 - t0) * height
        yield Surface.image, surface, part, *centre, *size, angle, tint, style
