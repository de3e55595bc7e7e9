"""Evaluates game.toml's expressions over a running program."""

import ast
import builtins
import math
from collections import ChainMap
from collections.abc import Callable, Iterable, Sequence
from types import FrameType, FunctionType
from typing import Any, TypeVar

from quarters.core.messages import InputError, Message
from quarters.project.pilot_section import Expression, Piloting, key_names, wrong

Names = dict[str, Any]
Value = TypeVar("Value")
_GIVEN: Names = {**vars(builtins), "math": math}


class _Group:
    """Expressions that are evaluated together, and the terms and names that they need."""

    def __init__(self, piloting: Piloting, expressions: Iterable[Expression]) -> None:
        self.expressions = list(expressions)
        self.terms: list[tuple[str, Expression]] = []
        names = {name for each in self.expressions for name in each.names}
        for name, term in reversed(list(piloting.terms.items())):
            if name in names:
                self.terms.insert(0, (name, term))
                names = (names - {name}) | term.names
        self.names = names - vars(builtins).keys()


class Instruments:
    """Reads a pilot's observations, its reward and a round's end from the program.

    A name is a term, else a global of the program, else a local of a function that is running.

    Every fault of an expression is an InputError that names its key.
    """

    def __init__(
        self, piloting: Piloting, program: Names, innermost: Callable[[], FrameType | None]
    ) -> None:
        self._piloting = piloting
        self._program = program
        self._innermost = innermost
        self._observations = _Group(piloting, piloting.observations.values())
        self._reward = _Group(piloting, [piloting.reward])
        self._end = _Group(piloting, [piloting.end])
        self._actions = [
            _Group(piloting, [action]) if isinstance(action, Expression) else action
            for action in piloting.actions.values()
        ]
        self._read_at_once = _fused(piloting, program)

    def read(self) -> tuple[bool, float, Sequence[float]]:
        """Whether the round has ended, the reward so far, and the observations."""
        try:
            reading = self._read_at_once()
            if math.isfinite(sum(reading[2], reading[1])):
                return reading
        except Exception:
            pass  # one by one, they also find locals, and a fault has its key
        return self.has_ended(), self.reward(), self._values(self._observations, _number)

    def reward(self) -> float:
        return self._values(self._reward, _number)[0]

    def has_ended(self) -> bool:
        return self._values(self._end, bool)[0]

    def keys(self, number: int) -> tuple[str, ...]:
        action = self._actions[number]
        if isinstance(action, tuple):
            return action
        keys = self._values(action, _listed)[0]
        return key_names(action.expressions[0].place, keys)

    def value(self, expression: Expression, convert: Callable[[Any], Value]) -> Value:
        return self._values(_Group(self._piloting, [expression]), convert)[0]

    def execute(self, statements: Expression) -> None:
        """What they assign becomes a global of the program."""
        others = self._others(statements.names - self._program.keys())
        try:
            exec(statements.code, self._program, ChainMap(self._program, others))
        except Exception as error:
            raise fault_of(statements, error) from error

    def check_names(self) -> None:
        """Look for every name, also for those in branches that are not taken yet."""
        piloting = self._piloting
        known = set[str]()
        for name, term in piloting.terms.items():
            self._require(term, known)
            known.add(name)
        goals = [piloting.goal] if piloting.goal else []
        others = [piloting.end, piloting.reward, *goals, *piloting.observations.values()]
        for each in (*others, *piloting.actions.values()):
            if isinstance(each, Expression):
                self._require(each, known)

    def _require(self, expression: Expression, terms: set[str]) -> None:
        wanted = expression.names - terms - self._program.keys()
        for name in sorted(wanted - self._others(wanted).keys()):
            raise InputError(
                Message(
                    'game.toml, {place}: The program has nothing named "{name}".',
                    place=expression.place,
                    name=name,
                )
            )

    def _values(self, group: _Group, convert: Callable[[Any], Value]) -> list[Value]:
        names = self._program
        if not group.names <= names.keys():
            names = {**names, **self._others(group.names - names.keys())}
        elif group.terms:
            names = names.copy()
        values = []
        try:
            for name, expression in group.terms:
                names[name] = eval(expression.code, names)
            for expression in group.expressions:
                values.append(convert(eval(expression.code, names)))
        except Exception as error:
            raise fault_of(expression, error) from error
        return values

    def _others(self, wanted: frozenset[str] | set[str]) -> Names:
        """Those of the names that are not globals, but locals on the stack or Python's own."""
        found: Names = {}
        frame = self._innermost()
        while frame:
            if frame.f_builtins is self._program["__builtins__"]:
                names = frame.f_locals
                found = {name: names[name] for name in wanted if name in names} | found
            frame = frame.f_back
        return {name: _GIVEN[name] for name in wanted if name in _GIVEN} | found


def _fused(piloting: Piloting, program: Names) -> Callable[[], tuple[bool, float, Sequence[float]]]:
    """One function over the program's globals, for all that is read at every decision."""
    group = _Group(piloting, [piloting.end, piloting.reward, *piloting.observations.values()])
    end, reward, *seen = (f"({each.source}\n)" for each in group.expressions)
    lines = [
        "def read():",
        *(f" {name} = ({term.source}\n)" for name, term in group.terms),
        f" return not not {end}, {reward} + 0.0, [{', '.join(seen)}]",
    ]
    made: Names = {}
    exec("\n".join(lines), made)
    return FunctionType(made["read"].__code__, program)


def function_of(statements: Expression, program: Names) -> Callable[[], None]:
    """Faster than `Instruments.execute`, but it knows only the program's globals."""
    module = ast.parse("def run(): pass")
    function = module.body[0]
    assert isinstance(function, ast.FunctionDef)
    function.body += ast.parse(statements.source).body
    if statements.code.co_names:
        function.body.insert(0, ast.Global(list(statements.code.co_names)))
    made: Names = {}
    try:
        exec(compile(ast.fix_missing_locations(module), "game.toml", "exec"), made)
    except SyntaxError as error:
        raise fault_of(statements, error) from error
    return FunctionType(made["run"].__code__, program)


def _number(value: Any) -> float:
    try:
        if math.isfinite(value):
            return float(value)
    except TypeError:
        pass
    raise ValueError(f"{value!r:.60} is not a finite number")


def _listed(keys: Any) -> list[Any]:
    return [keys] if isinstance(keys, str) else list(keys or ())


def fault_of(expression: Expression, error: Exception) -> InputError:
    return wrong(expression.place, f"{type(error).__name__}: {error}")
