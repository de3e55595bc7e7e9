"""arcade.hitbox: the ways to find a picture's outline, and arcade's own HitBox classes."""

from typing import Any

from quarters.libraries.arcade.sprites.polygons import Polygon
from quarters.libraries.arcade.textures.outlines import (
    DETAIL,
    calculate_hit_box_points_detailed,
    calculate_hit_box_points_simple,
    outline_of_image,
)
from quarters.libraries.borrowed import borrowed, children_of

__path__: list[str] = []
__all__ = ["calculate_hit_box_points_detailed", "calculate_hit_box_points_simple"]


class _Algorithm:
    kind: str
    cache = True

    def __init__(self, *, detail: float = DETAIL) -> None:
        self.detail = detail
        self.cache_name = type(self).__name__

    def __call__(self, **options: float) -> "_Algorithm":
        return type(self)(**options)

    def calculate(self, image: Any, **options: float) -> Polygon:
        return outline_of_image(image, self.kind, options.get("detail", self.detail))


class SimpleHitBoxAlgorithm(_Algorithm):
    kind = "Simple"


class PymunkHitBoxAlgorithm(_Algorithm):
    kind = "Detailed"


class BoundingHitBoxAlgorithm(_Algorithm):
    kind = "None"


algo_default = algo_simple = SimpleHitBoxAlgorithm()
algo_detailed = PymunkHitBoxAlgorithm()
algo_bounding_box = BoundingHitBoxAlgorithm()


def __getattr__(name: str) -> Any:
    if name in ("HitBox", "HitBoxAlgorithm", "RotatableHitBox"):
        return getattr(borrowed("arcade.hitbox.base"), name)
    return children_of("arcade.hitbox")(name)
