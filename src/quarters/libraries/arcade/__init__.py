"""arcade, as 2.6 or as 3.3.

What touches the screen, the clock or the loudspeaker is ours, and so is what must be fast. The rest
is arcade's own code, of the program's dialect. Each part is loaded when it is first used.

The names of both dialects are there. The dialect decides what is valid in both and differs, such as
which way a sprite turns.
"""

from typing import Any

from quarters.core.error_facts import Problem, with_facts
from quarters.libraries.arcade.dialect import IS_2
from quarters.libraries.arcade.names import OURS, SUBMODULES, WITH_OPENGL
from quarters.libraries.borrowed import INDEXES, borrowed, children_of, no_shaders, submodule

__version__ = VERSION = "2.6.17" if IS_2 else "3.3.3"
__submodule__ = submodule
MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT = 1, 2, 4
headless = False

_ALIASES = {"rect": "arcade.types.rect"}


def __dir__() -> list[str]:
    constants = [name for name in globals() if name.startswith(("MOUSE_", "VERSION"))]
    return sorted({*constants, *OURS, *INDEXES[0]["names"], *SUBMODULES})


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return [each for each in __dir__() if not each.startswith("Pymunk")]
    globals()[name] = _find(name)
    return globals()[name]


def _find(name: str) -> Any:
    if name in OURS:
        return getattr(borrowed(f"arcade.{OURS[name]}"), name)
    if name in _ALIASES:
        return borrowed(_ALIASES[name])
    if name in WITH_OPENGL:
        raise AttributeError(no_shaders(f"arcade.{name}"))
    if name in INDEXES[0]["names"]:
        return getattr(_needing_pymunk(INDEXES[0]["names"][name]), name)
    if name in INDEXES[1]["names"] and f"arcade.{name}" not in INDEXES[0]["modules"]:
        return _of_the_other_dialect(name)
    return children_of("arcade")(name)


def _needing_pymunk(module: str) -> Any:
    try:
        return borrowed(module)
    except ModuleNotFoundError as error:
        if error.name != "pymunk":
            raise
        raise ModuleNotFoundError(
            "PymunkPhysicsEngine needs pymunk, which the page cannot run. Use PhysicsEngineSimple "
            "or PhysicsEnginePlatformer, or install pymunk and run the program in a window.",
            name="pymunk",
        ) from None


def _of_the_other_dialect(name: str) -> Any:
    try:
        return getattr(borrowed(INDEXES[1]["names"][name]), name)
    except (ImportError, AttributeError):
        ours, other = (2, 3) if IS_2 else (3, 2)
        raise with_facts(
            AttributeError(
                f"arcade.{name} belongs to arcade {other}, but this program runs as arcade {ours}. "
                f"To change that, make this the first line: # quarters: arcade={other}"
            ),
            Problem.OTHER_ARCADE,
            f"arcade.{name}",
            other,
        ) from None
