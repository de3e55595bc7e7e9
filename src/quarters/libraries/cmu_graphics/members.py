"""Declares the shapes' properties and parameters, which the original only looks up on demand.

The editor's suggestions and the explanations of mistakes read them from here.
"""

from collections.abc import Callable, Iterator
from inspect import Parameter, Signature
from types import ModuleType
from typing import Any

from quarters.libraries.cmu_graphics.originals import front, logic

_POSITIONAL = {
    "Arc": "centerX centerY width height startAngle sweepAngle",
    "Circle": "centerX centerY radius",
    "Image": "url left top",
    "Label": "value centerX centerY",
    "Line": "x1 y1 x2 y2",
    "Oval": "centerX centerY width height",
    "Polygon": "*coordinates",
    "Rect": "left top width height",
    "RegularPolygon": "centerX centerY radius points",
    "Star": "centerX centerY radius points",
    "Group": "*shapes",
}
_METHODS = {
    "hits": "x y", "contains": "x y", "hitTest": "x y", "addPoint": "x y", "rotate": "degrees x y",
    "hitsShape": "shape", "containsShape": "shape", "remove": "shape", "add": "*shapes",
    "toFront": "", "toBack": "", "clear": "",
}  # fmt: skip


class NoSuchProperty(AttributeError, KeyError):
    """The original raises a KeyError, which even `hasattr` does not survive."""

    __str__ = AttributeError.__str__


NoSuchProperty.__name__ = "AttributeError"


def install(package: ModuleType) -> None:
    for name, positional in _POSITIONAL.items():
        kind = getattr(front, name)
        signature = _signature(positional, kind._init_attrs - {"db"})
        for maker in (name, f"draw{name}", f"{name}Shape"):
            if hasattr(front, maker):
                getattr(front, maker).__signature__ = signature
        for member in kind._js_attrs - {"setCoord"}:
            setattr(kind, member, _method(member) if member in _METHODS else _property(member))
    front.Shape.__getattr__ = _look_up
    front.AppWrapper.__suggested__ = sorted(front.AppWrapper.allAttrs - {"run", "beatsPerMinute"})
    english = [*logic.TRANSLATED_GLOBALS["keys"], *logic.TRANSLATED_CPCS_GLOBALS["keys"]]
    vars(package)["__suggested__"] = sorted({*english, "cmu_graphics"} - {"Robot", "assertEqual"})
    front.__suggested__ = ["run"]


def _signature(positional: str, keywords: set[str]) -> Signature:
    def parameters() -> Iterator[Parameter]:
        for name in positional.split():
            kind = Parameter.VAR_POSITIONAL if "*" in name else Parameter.POSITIONAL_ONLY
            yield Parameter(name.strip("*"), kind)
        for name, default in logic.shapeAttrDefaults.items():
            if name in keywords:
                yield Parameter(name, Parameter.KEYWORD_ONLY, default=default)

    return Signature(list(parameters()))


def _property(name: str) -> property:
    def read(self: Any) -> Any:
        value = getattr(self._shape, name)
        # The left of a polygon without points is infinite.
        if type(value) is float:
            return None if value == float("inf") else value
        return value.studentShape if isinstance(value, logic.Shape) else value

    return property(read)


def _method(name: str) -> Callable[..., Any]:
    def call(self: Any, *arguments: Any, **keywords: Any) -> Any:
        inner = [each._shape if isinstance(each, front.Shape) else each for each in arguments]
        return getattr(self._shape, name)(*inner, **keywords)

    call.__name__, call.__module__ = name, front.__name__
    vars(call)["__signature__"] = _signature(f"self {_METHODS[name]}", set())
    return call


def _look_up(self: Any, name: str) -> Any:
    """A name in Spanish or German, or else one that the shape lacks."""
    english = logic.toEnglish(name, "shape-attr")
    if english in self._js_attrs:
        return front.slGet(self._shape, english)
    raise NoSuchProperty(
        f"'{type(self).__name__}' object has no attribute '{name}'", name=name, obj=self
    )
