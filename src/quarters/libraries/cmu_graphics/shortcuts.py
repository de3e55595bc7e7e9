"""Quicker ways to the same results, where the original spends most of a frame.

The page's Python is a few times slower than a computer's, and has no native helper.
"""

from functools import lru_cache
from itertools import chain
from typing import Any

from quarters.libraries.cmu_graphics.originals import front, logic

_utils = logic.utils
_translate, _check_points = logic.t, logic.checkPointList
_to_english = lru_cache(maxsize=4096)(logic.toEnglish)
_own_attribute, _BUILT_IN = object.__getattribute__, front.AppWrapper.allAttrs
_NUMBERS = frozenset({int, float})


def install() -> None:
    logic.t = front.t = _t
    logic.toEnglish = front.toEnglish = _to_english
    front.sli.setLanguage = _set_language
    logic.shapeAttrs["pointList"].typeCheckFn = _check_point_list
    logic.Oval.getBezierPoints = staticmethod(lambda start, sweep, is_mvc: [])  # only for painting
    logic.Polygon.setDims = _set_dimensions
    logic.Shape.getBounds = _bounds
    logic.countShapesInGroup = _count
    _utils.flatten = lambda points: list(chain.from_iterable(points))
    _utils.rotatePoints = _rotate_points
    front.AppWrapper.__getattribute__ = _attribute_of_app


def _set_language(language: str) -> None:
    logic.ShapeLogicInterface.setLanguage(front.sli, language)
    _to_english.cache_clear()


def _t(key: Any, variables: Any = None, language: str | None = None) -> Any:
    if variables is None and language is None and logic.cmuGraphicsLanguage == "en":
        return key
    return _translate(key, variables, language)


def _check_point_list(shape: Any, name: str, points: Any, is_function: bool) -> None:
    if type(points) is list:
        for point in points:
            if type(point) is not list or len(point) != 2:
                break
            if type(point[0]) not in _NUMBERS or type(point[1]) not in _NUMBERS:
                break
        else:
            return
    _check_points(shape, name, points, is_function)


def _set_dimensions(self: Any) -> None:
    self._cachedCentroid = self._cachedArea = None
    xs, ys = zip(*self.attrs.get("pointList") or [(0, 0)], strict=True)
    left, top = min(xs), min(ys)
    width, height = max(xs) - left, max(ys) - top
    box = {"centerX": left + width / 2, "centerY": top + height / 2}
    if width > 0 and height > 0:
        self.attrs.update(box, width=width, height=height)
    else:
        self.set({**box, "width": width, "height": height})  # which may refuse them


def _bounds(self: Any) -> dict[str, float]:
    attrs = self.attrs
    if points := attrs.get("pointList"):
        xs, ys = zip(*points, strict=True)
        return {"left": min(xs), "top": min(ys), "width": attrs["width"], "height": attrs["height"]}
    return {"left": self.left, "top": self.top, "width": self.width, "height": self.height}


def _count(group: Any) -> int:
    """An empty group counts as one."""
    shapes = getattr(group, "_shape", group)._shapes
    return len(shapes) + sum(_count(each) - 1 for each in shapes if each.isGroup) or 1


def _rotate_points(points: Any, degrees: float, cx: float, cy: float) -> list[list[float]]:
    cos, sin = _utils.intCos(degrees), _utils.intSin(degrees)
    return [
        [cx + ((x - cx) * cos - (y - cy) * sin), cy + ((x - cx) * sin + (y - cy) * cos)]
        for x, y in points
    ]


def _attribute_of_app(self: Any, name: str) -> Any:
    name = _to_english(name, "app-attr")
    if name in _BUILT_IN:
        return getattr(_own_attribute(self, "_app"), name)
    return _own_attribute(self, name)
