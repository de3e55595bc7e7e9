"""A sprite from an animated GIF. Hosts decode one picture a file, so each frame becomes a file."""

import struct
from collections.abc import Iterator
from typing import Any, NamedTuple

from quarters.core.picture import Surface
from quarters.libraries.arcade.dialect import IS_2
from quarters.libraries.arcade.resources import locate
from quarters.libraries.arcade.textures.texture import Texture
from quarters.libraries.assets import Name, read_asset
from quarters.libraries.borrowed import borrowed
from quarters.libraries.current import session

_EXTENSION, _IMAGE, _CONTROL = 0x21, 0x2C, 0xF9
_CLEAR, _RESTORE = 2, 3  # what becomes of a frame's area before the next one is drawn


class _Frame(NamedTuple):
    file: bytes
    area: tuple[int, int, int, int]
    milliseconds: int
    disposal: int


def _after_palette(flags: int, at: int) -> int:
    return at + (3 << (flags & 7) + 1 if flags & 128 else 0)


def _after_blocks(data: bytes, at: int) -> int:
    while data[at]:
        at += data[at] + 1
    return at + 1


def _frames(data: bytes) -> Iterator[_Frame]:
    at = header_end = _after_palette(data[10], 13)
    control = b""
    while data[at : at + 1] and data[at] in (_EXTENSION, _IMAGE):
        if data[at] == _EXTENSION:
            end = _after_blocks(data, at + 2)
            control = data[at:end] if data[at + 1] == _CONTROL else control
        else:
            end = _after_blocks(data, _after_palette(data[at + 9], at + 10) + 1)
            size, picture = data[at + 5 : at + 9], b",\0\0\0\0" + data[at + 5 : end]
            file = b"GIF89a" + size + data[10:header_end] + control + picture + b";"
            flags, delay = struct.unpack_from("<BH", control, 3) if control else (0, 0)
            yield _Frame(
                file, struct.unpack_from("<4H", data, at + 1), 10 * delay or 100, flags >> 2 & 7
            )
            control = b""
        at = end


def _paint(target: Surface, source: Surface, x: int, y: int) -> None:
    size = source.width, source.height
    target.image(source, (0, 0, *size), x + size[0] / 2, y + size[1] / 2, *size)


def _copy_of(surface: Surface) -> Surface:
    copy = session.picture.create(surface.width, surface.height)
    _paint(copy, surface, 0, 0)
    return copy


def _keyframes(name: Name) -> Iterator[tuple[Texture, int]]:
    data = read_asset(locate(name))
    try:
        frames = list(_frames(data)) if data.startswith(b"GIF") else []
    except (IndexError, struct.error):
        frames = []
    facts = [session.ask("image", frame.file) for frame in frames]
    if not frames or None in facts:
        raise ValueError(f"{name} is not a GIF picture, or it is damaged.")
    behind = session.picture.create(*struct.unpack_from("<2H", data, 6))
    for frame, known in zip(frames, facts, strict=True):
        shown = _copy_of(behind)
        _paint(shown, session.picture.load(frame.file, *known), *frame.area[:2])
        yield Texture._of(shown), frame.milliseconds
        if frame.disposal != _RESTORE:
            behind = _copy_of(shown)
        if frame.disposal == _CLEAR:
            behind.rect(*frame.area, 0, replace=True)


def load_animated_gif(resource_name: Name) -> Any:
    arcade, frames = borrowed("arcade"), list(_keyframes(resource_name))
    if IS_2:
        sprite = arcade.AnimatedTimeBasedSprite()
        sprite.textures = [texture for texture, _ in frames]
        sprite.frames = [arcade.AnimationKeyframe(0, time, texture) for texture, time in frames]
        sprite.texture = sprite.textures[0]
        return sprite
    keyframes = [arcade.TextureKeyframe(*frame) for frame in frames]
    return arcade.TextureAnimationSprite(animation=arcade.TextureAnimation(keyframes))
