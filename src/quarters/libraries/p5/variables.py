"""The variables that follow the sketch, such as width and mouse_x.

As in the originals they are builtins, because `from p5 import *` would copy them only once.
"""

from typing import Any

from quarters.libraries.current import program_modules
from quarters.libraries.p5.dialects import dialect
from quarters.libraries.p5.spelling import camel_case, snake_case

values: dict[str, Any] = {}
_builtins = vars(program_modules["builtins"])
# py5 has these under other names, and so has Processing.
_ALSO = {"mouse_is_pressed": "mouse_pressed", "key_is_pressed": "key_pressed"}
_spellings: dict[str, str] = {}


def update(**changes: Any) -> None:
    values.update(changes)
    if dialect.family == "processing":
        for name, value in changes.items():
            if name not in _spellings:
                _spellings[name] = camel_case(_ALSO.get(name, name))
            _builtins[_spellings[name]] = value
    else:
        _builtins.update(changes)


def value_of(name: str) -> Any:
    """By any dialect's name for it."""
    plain = snake_case(name).removeprefix("is_")
    plain = next((key for key, other in _ALSO.items() if other == plain), plain)
    if plain not in values:
        raise AttributeError(name)
    return values[plain]


def reset() -> None:
    is_pypi = dialect.family == "pypi"
    width, height = dialect.size
    update(width=width, height=height, frame_count=0, focused=True, pixels=None)
    update(mouse_x=0, mouse_y=0, pmouse_x=0, pmouse_y=0, moved_x=0, moved_y=0)
    update(mouse_is_pressed=False, mouse_button=None if is_pypi else 0)
    update(key=None if is_pypi else "", key_code=0, key_is_pressed=False)
    if is_pypi:
        update(frame_rate=None, pixel_x_density=1, pixel_y_density=1)


class Group:
    """`mouse`, `keyboard` and the like, whose attributes are some of the variables."""

    def __init__(self, **names: str) -> None:
        self._names = names

    @property
    def __suggested__(self) -> list[str]:
        return list(self._names)

    def __getattr__(self, name: str) -> Any:
        return value_of(vars(self).get("_names", {}).get(name, name))


GROUPS = {
    "mouse": Group(
        x="mouse_x",
        y="mouse_y",
        px="pmouse_x",
        py="pmouse_y",
        pressed="mouse_is_pressed",
        button="mouse_button",
    ),
    "keyboard": Group(key="key", keyCode="key_code", keyPressed="key_is_pressed"),
    "environment": Group(width="width", height="height", frame_count="frame_count"),
    "screen": Group(width="width", height="height", pixels="pixels"),
}
