"""Textures from files."""

import os
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from quarters.libraries.arcade.resources import locate
from quarters.libraries.arcade.textures.outlines import DETAIL
from quarters.libraries.arcade.textures.texture import Texture
from quarters.libraries.assets import Name, load_picture

MOST_KEPT = 4096
_DEFAULT = "Simple"


@lru_cache(MOST_KEPT)
def _file(name: str) -> Texture:
    texture = Texture._of(load_picture(locate(name)), name=name)
    texture.file_path = Path(name)
    return texture


@lru_cache(MOST_KEPT)
def _variant(
    name: str,
    part: tuple[float, float, float, float],
    flips: tuple[bool, ...],
    algorithm: Any,
    detail: float,
) -> Texture:
    texture = _file(name).crop(*part)._copy()
    texture._shape_by(algorithm, detail)
    diagonally, across, up = flips
    return (
        texture._changed(diagonally, -1 if across else 1, -1 if up else 1)
        if any(flips)
        else texture
    )


def load_texture(
    file_path: Name | None = None,
    x: float = 0,
    y: float = 0,
    width: float = 0,
    height: float = 0,
    flipped_horizontally: bool = False,
    flipped_vertically: bool = False,
    flipped_diagonally: bool = False,
    can_cache: bool = True,
    mirrored: bool | None = None,
    hit_box_algorithm: Any = _DEFAULT,
    hit_box_detail: float = DETAIL,
    *,
    file_name: Name | None = None,
    hash: str | None = None,
    flipped: bool = False,
    scale: float = 1,
) -> Texture:
    """`flipped` and `scale` are from before arcade 2.4."""
    name = file_path or file_name
    if not isinstance(name, str | os.PathLike):
        raise TypeError(f"load_texture needs the name of a file, not {name!r}.")
    flips = (
        flipped_diagonally,
        bool(flipped_horizontally or mirrored),
        flipped_vertically or flipped,
    )
    part = x, y, width, height
    texture = _variant(os.fspath(name), part, flips, hit_box_algorithm, hit_box_detail)
    if scale != 1:
        points, texture = texture.hit_box_points, texture._copy()
        texture.size = texture.width * scale, texture.height * scale
        texture._points = tuple((x * scale, y * scale) for x, y in points)
    return texture


def load_texture_pair(filename: Name, hit_box_algorithm: Any = _DEFAULT) -> list[Texture]:
    return [
        load_texture(filename, flipped_horizontally=flip, hit_box_algorithm=hit_box_algorithm)
        for flip in (False, True)
    ]


def load_textures(
    file_name: Name,
    image_location_list: Iterable[tuple[float, float, float, float]],
    mirrored: bool = False,
    flipped: bool = False,
    hit_box_algorithm: Any = _DEFAULT,
    hit_box_detail: float = DETAIL,
    scale: float = 1,
) -> list[Texture]:
    options = {
        "hit_box_algorithm": hit_box_algorithm,
        "hit_box_detail": hit_box_detail,
        "scale": scale,
    }
    return [
        load_texture(file_name, *part, mirrored, flipped, **options) for part in image_location_list
    ]


def load_image(file_path: Name, *, mode: str = "RGBA") -> Any:
    return load_texture(file_path)._copy().image.convert(mode)


def trim_image(image: Any) -> Any:
    return image.crop(image.getbbox())


def cleanup_texture_cache() -> None:
    _variant.cache_clear()
    _file.cache_clear()


class SpriteSheet:
    def __init__(self, path: Name | None = None, image: Any = None) -> None:
        if not path and image is None:
            raise ValueError("A SpriteSheet needs the name of a file, or an image.")
        self._texture = load_texture(path)._copy() if path else Texture(image=image)
        self.path = Path(path) if path else None
        self.flip_flags = (False, False)

    @classmethod
    def from_image(cls, image: Any) -> "SpriteSheet":
        return cls(image=image)

    @property
    def image(self) -> Any:
        return self._texture.image

    @image.setter
    def image(self, image: Any) -> None:
        self._texture = Texture(image=image)

    def flip_left_right(self) -> None:
        self._become(self._texture.flip_left_right())
        self.flip_flags = (not self.flip_flags[0], self.flip_flags[1])

    def flip_top_bottom(self) -> None:
        self._become(self._texture.flip_top_bottom())
        self.flip_flags = (self.flip_flags[0], not self.flip_flags[1])

    def _become(self, texture: Texture) -> None:
        self._texture = Texture._of_pixels(texture._pixels(), *texture.size)

    def _cut(self, x: float, y: float, width: float, height: float, algorithm: Any) -> Texture:
        """What lies outside the sheet is transparent."""
        sheet = self._texture
        if min(x, y) < 0 or x + width > sheet.width or y + height > sheet.height:
            texture = Texture(image=sheet.image.crop((x, y, x + width, y + height)))
        else:
            texture = sheet.crop(x, y, width, height)
        texture._shape_by(algorithm, DETAIL)
        return texture

    def get_texture(self, rect: Any, hit_box_algorithm: Any = None, y_up: bool = False) -> Texture:
        top = self._texture.height - rect.top if y_up else rect.bottom
        return self._cut(rect.left, top, rect.width, rect.height, hit_box_algorithm or _DEFAULT)

    def get_image(self, rect: Any, y_up: bool = False) -> Any:
        return self.get_texture(rect, y_up=y_up).image

    def get_texture_grid(
        self,
        size: tuple[int, int],
        columns: int,
        count: int,
        margin: Sequence[int] = (0, 0, 0, 0),
        hit_box_algorithm: Any = _DEFAULT,
    ) -> list[Texture]:
        across, down = size[0] + margin[0] + margin[1], size[1] + margin[2] + margin[3]
        places = (divmod(number, columns) for number in range(count))
        return [self._cut(across * x, down * y, *size, hit_box_algorithm) for y, x in places]

    def get_image_grid(self, *args: Any, **kwargs: Any) -> list[Any]:
        return [texture.image for texture in self.get_texture_grid(*args, **kwargs)]


def load_spritesheet(
    file_name: Name,
    sprite_width: int | None = None,
    sprite_height: int = 0,
    columns: int = 1,
    count: int = 1,
    margin: int = 0,
    hit_box_algorithm: Any = _DEFAULT,
    hit_box_detail: float = DETAIL,
) -> Any:
    """A SpriteSheet, or with the sizes that arcade 2 takes, its textures."""
    sheet = SpriteSheet(file_name)
    if sprite_width is None:
        return sheet
    size, margins = (sprite_width, sprite_height), (0, margin, margin, 0)
    return sheet.get_texture_grid(size, columns, count, margins, hit_box_algorithm)


class TextureCacheManager:
    """All of them share what load_texture keeps."""

    def load_or_get_texture(self, file_path: Name, **options: Any) -> Texture:
        return load_texture(file_path, **options)

    def load_or_get_spritesheet(self, path: Name) -> SpriteSheet:
        return SpriteSheet(path)

    def load_or_get_spritesheet_texture(
        self, path: Name, rect: Any, hit_box_algorithm: Any = None
    ) -> Texture:
        return SpriteSheet(path).get_texture(rect, hit_box_algorithm)

    def flush(self, *kinds: bool, **named: bool) -> None:
        cleanup_texture_cache()


default_texture_cache = TextureCacheManager()
