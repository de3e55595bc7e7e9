"""A sprite from an animated GIF."""

from typing import Any

from quarters.libraries import animated_gif
from quarters.libraries.arcade.dialect import IS_2
from quarters.libraries.arcade.resources import locate
from quarters.libraries.arcade.textures.texture import Texture
from quarters.libraries.assets import Name, read_asset
from quarters.libraries.borrowed import borrowed


def load_animated_gif(resource_name: Name) -> Any:
    arcade, data = borrowed("arcade"), read_asset(locate(resource_name))
    frames = [(Texture._of(surface), time) for surface, time in animated_gif.frames(data)]
    if not frames or len(frames) < animated_gif.count_frames(data):
        raise ValueError(f"{resource_name} is not a GIF picture, or it is damaged.")
    if IS_2:
        sprite = arcade.AnimatedTimeBasedSprite()
        sprite.textures = [texture for texture, _ in frames]
        sprite.frames = [arcade.AnimationKeyframe(0, time, texture) for texture, time in frames]
        sprite.texture = sprite.textures[0]
        return sprite
    keyframes = [arcade.TextureKeyframe(*frame) for frame in frames]
    return arcade.TextureAnimationSprite(animation=arcade.TextureAnimation(keyframes))
