"""game.toml's [pilot] section: what a pilot may do, what it sees, and what it is rewarded for."""

import ast
import keyword
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import CodeType
from typing import Any

from quarters.core.keys import key_name
from quarters.core.messages import InputError, Message

_COUNTS = ("every", "frames", "rounds", "generations")
_REQUIRED = ("actions", "observations", "reward", "end")
_KEYS = (*_REQUIRED, "terms", "goal", "start", "taps", "reset", "draw", "tick", *_COUNTS)


def wrong(place: str, reason: object) -> InputError:
    """`reason` is one of Python's own errors, which are in English."""
    return InputError(Message("game.toml, {place}: {reason}", place=place, reason=str(reason)))


@dataclass(frozen=True)
class Expression:
    """A compiled piece of Python from the [pilot] section."""

    place: str  # its key in game.toml
    source: str
    code: CodeType
    names: frozenset[str]  # what it reads and must find in the program or among the terms


@dataclass(frozen=True)
class Piloting:
    """The contents of the [pilot] section, checked and compiled."""

    actions: Mapping[str, tuple[str, ...] | Expression]
    observations: Mapping[str, Expression]
    reward: Expression
    end: Expression
    terms: Mapping[str, Expression] = field(default_factory=dict)
    goal: Expression | None = None
    reset: Expression | None = None
    draw: Expression | None = None
    tick: Expression | None = None
    start: tuple[str, ...] = ()
    taps: tuple[str, ...] = ()
    every: int = 1
    frames: int = 2000
    rounds: int = 3
    generations: int = 30


def read_piloting(section: object) -> Piloting:
    table = _table("pilot", section)
    for key in table.keys() - _KEYS:
        raise InputError(
            Message(
                "game.toml, {place}: [pilot] has no such key. Its keys are: {keys}",
                place=f"pilot.{key}",
                keys=", ".join(_KEYS),
            )
        )
    for key in _REQUIRED:
        if table.get(key, {}) == {}:
            raise InputError(Message("game.toml, {place}: This is missing.", place=f"pilot.{key}"))
    return Piloting(**{key: _value(key, f"pilot.{key}", value) for key, value in table.items()})


def key_names(place: str, keys: object) -> tuple[str, ...]:
    if not isinstance(keys, list | tuple):
        raise InputError(
            Message('game.toml, {place}: This must be a list of keys, such as ["up"].', place=place)
        )
    names = []
    for key in keys:
        try:
            names.append(key_name(key))
        except (TypeError, ValueError):
            raise InputError(
                Message(
                    "game.toml, {place}: There is no key named {key}.", place=place, key=repr(key)
                )
            ) from None
    return tuple(dict.fromkeys(names))


def _value(key: str, place: str, value: object) -> Any:
    if key in _COUNTS:
        if type(value) is not int or value < 1:
            raise InputError(
                Message("game.toml, {place}: This must be a whole number above 0.", place=place)
            )
        return value
    if key in ("start", "taps"):
        return key_names(place, value)
    if key in ("actions", "observations", "terms"):
        entries = _table(place, value).items()
        return {name: _entry(key, name, f"{place}.{name}", each) for name, each in entries}
    return _expression(place, value, "exec" if key in ("reset", "tick") else "eval")


def _entry(table: str, name: str, place: str, value: object) -> Expression | tuple[str, ...]:
    if table == "terms" and (not name.isidentifier() or keyword.iskeyword(name)):
        raise InputError(Message("game.toml, {place}: This is not a Python name.", place=place))
    if table == "actions" and not isinstance(value, str):
        return key_names(place, value)
    return _expression(place, value, "eval")


def _table(place: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(
            Message("game.toml, {place}: This must be a table, headed [{place}].", place=place)
        )
    return value


def _expression(place: str, source: object, mode: str) -> Expression:
    if not isinstance(source, str):
        raise InputError(
            Message("game.toml, {place}: This must be Python code in quotes.", place=place)
        )
    source = textwrap.dedent(source).strip()
    try:
        tree = ast.parse(source, "game.toml", mode)
        code = compile(source, "game.toml", mode, dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        raise wrong(place, f"SyntaxError: {getattr(error, 'msg', error)}") from error
    return Expression(place, source, code, _free_names(tree))


def _free_names(tree: ast.AST) -> frozenset[str]:
    read, bound = set[str](), set[str]()
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Load()):
                read.add(name)
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name):
                bound.add(name)
            case ast.alias(name, other):
                bound.add(other or name.partition(".")[0])
    return frozenset(read - bound)
