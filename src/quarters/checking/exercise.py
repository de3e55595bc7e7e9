"""An exercise is a Python file of checks: functions named test_..., which take `play`."""

import ast
import inspect
import math
import traceback
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from quarters.core.built import table
from quarters.core.disk import read_file
from quarters.core.messages import InputError, Message
from quarters.core.wording import Wording, wording_of
from quarters.loader.compiling import with_tabs_settled
from quarters.project.decoding import OnGuess, decode
from quarters.project.project import PROGRAMS
from quarters.project.tidying import tidy

FOLDER = Path(__file__).resolve().parent.parent / "exercises"
# In the order in which the lessons name them.
BUILT_IN = tuple(name for names in table("lessons").values() for name in names)


class Check(NamedTuple):
    """The name of one test function of an exercise, and the words of its docstring."""

    name: str
    title: str
    hint: str
    points: float = 1


@dataclass(frozen=True)
class Exercise:
    """The source of a file of checks. Its title and hints can be read without running it."""

    name: str
    source: str
    path: str

    @property
    def game(self) -> str | None:
        """The lesson whose game it starts from, if it is one of ours."""
        return self.name.partition("/")[0] if self.name in BUILT_IN else None

    def wording(self, language: str) -> Wording:
        return wording_of(ast.parse(self.source), self.name, language)

    def checks(self, language: str) -> list[Check]:
        functions = {
            node.name: node
            for node in ast.parse(self.source).body
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            and node.name.startswith("test")
        }
        points = self._points(functions)
        return [
            Check(
                name,
                *wording_of(node, name.removeprefix("test_").replace("_", " "), language),
                points.get(name, 1),
            )
            for name, node in functions.items()
        ]

    def _points(self, names: Collection[str]) -> dict[str, float]:
        """Those of a line such as `POINTS = {"test_score": 2}`."""
        for node in ast.parse(self.source).body:
            match node:
                case ast.Assign(targets=[ast.Name(id="POINTS")], value=ast.Dict(keys=keys)) if any(
                    str(getattr(key, "value", "")).startswith("test") for key in keys
                ):
                    with suppress(ValueError, TypeError):
                        points: dict[str, float] = ast.literal_eval(node.value)
                        if all(
                            name in names and 0 <= each < math.inf for name, each in points.items()
                        ):
                            return points
                    raise InputError(
                        Message(
                            "{name}, line {line}: POINTS must give the names of checks, each with "
                            "a number that is not negative.",
                            name=self.name,
                            line=node.lineno,
                        )
                    )
        return {}

    def functions(self) -> dict[str, Callable[..., object]]:
        """Runs the file."""
        names: dict[str, Any] = {"__name__": "exercise", "__file__": self.path}
        try:
            code = compile(self.source, self.path, "exec", dont_inherit=True, optimize=0)
            if checks := self.checks("en"):  # else it may be a game, given in the wrong place
                exec(code, names)
        except InputError:
            raise
        except (Exception, SystemExit) as error:
            raise InputError(self.explain(error)) from error
        if not checks:
            raise InputError(
                Message(
                    "The exercise {name} has no check. Begin one with: def test_something(play):",
                    name=self.name,
                )
            )
        functions = {check.name: names[check.name] for check in checks}
        for name, function in functions.items():
            takes = list(inspect.signature(function).parameters) if callable(function) else []
            # These would pass without having run.
            is_lazy = inspect.isgeneratorfunction(function) or inspect.iscoroutinefunction(function)
            if takes != ["play"] or is_lazy:
                raise InputError(
                    Message("The check {name} must be a plain function of play alone.", name=name)
                )
        return functions

    def explain(self, error: BaseException) -> Message:
        """The exercise's own line at which the error came."""
        steps = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in steps if frame.f_code.co_filename == self.path]
        what = f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError) and error.filename == self.path:
            lines, what = [error.lineno or 1], f"SyntaxError: {error.msg}"
        elif isinstance(error, AssertionError) and lines and not error.args:
            what = self.source.split("\n")[lines[-1] - 1].strip()
        line = lines[-1] if lines else 1
        return Message("{name}, line {line}: {what}", name=self.name, line=line, what=what)


def open_exercise(
    name: str, on_guess: OnGuess | None = None, encoding: str | None = None
) -> Exercise:
    """One of ours, or a teacher's .py file."""
    path = FOLDER / f"{name.replace('-', '_')}.py" if name in BUILT_IN else Path(name)
    if not path.is_file():
        ours = [each for each in BUILT_IN if name in PROGRAMS and each.startswith(name)] or BUILT_IN
        raise InputError(
            Message(
                'There is no exercise "{name}". Give a .py file of your own, or one of: {names}',
                name=name,
                names=", ".join(ours),
            )
        )
    source = tidy(decode(path.name, read_file(path), encoding, on_guess))
    with suppress(SyntaxError):  # running it names the line
        source = with_tabs_settled(source, name)
    return Exercise(name if name in BUILT_IN else path.name, source, str(path.resolve()))
