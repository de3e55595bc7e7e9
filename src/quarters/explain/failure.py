"""All that is known of an error, for the rules that explain it."""

import ast
import inspect
import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from types import FrameType, TracebackType
from typing import Any, NamedTuple, TypeVar

from quarters.core.error_facts import Problem, facts_of
from quarters.core.messages import Message
from quarters.explain.program import Place, Program

UNKNOWN: Any = object()
LONGEST_QUOTE = 60


class Explanation(NamedTuple):
    """What a rule or a hint has to say. `report.py` lays it out for the learner."""

    what: Message
    advice: Message  # the likely cause, and what to try
    mark: str | None = None  # the text to underline, if not the whole of what failed
    place: Place | None = None  # if the fault lies elsewhere than where the program stopped


class Failure:
    """An exception together with the program's source and frames, for the rules to examine."""

    def __init__(self, error: BaseException, program: Program) -> None:
        self.error, self.program, self.folder = error, program, program.folder
        steps = list(_steps(error.__traceback__))
        own = [step for step in steps if step.tb_frame.f_code.co_filename in program.files]
        self._step = own[-1] if own else None
        self.frame = self._step.tb_frame if self._step else None  # the program's innermost
        self.frames = [step.tb_frame for step in steps]  # outermost first, and ours too
        # Where it happened and the calls that led there, innermost first.
        self.places = [
            Place(program.files[step.tb_frame.f_code.co_filename], step.tb_lineno or 1)
            for step in reversed(own)
        ]
        self.is_syntax = isinstance(error, SyntaxError) and error.filename in program.files
        if isinstance(error, SyntaxError) and self.is_syntax:
            file = program.files[str(error.filename)]
            self.places.insert(0, Place(file, min(error.lineno or 1, len(file.lines))))
        self.text = _text_of(error)

    @property
    def is_own(self) -> bool:
        """Whether it was raised on the program's line itself, and not within a library."""
        return self.frame is not None and self.frames[-1] is self.frame

    @property
    def is_deliberate(self) -> bool:
        return self.is_own and isinstance(self.node, ast.Raise | ast.Assert)

    @cached_property
    def node(self) -> ast.AST | None:
        """The part of the program that was being carried out."""
        if self._step is None or self.is_syntax:
            return None
        positions = self._step.tb_frame.f_code.co_positions()
        _, end_line, start, end = next(islice(positions, self._step.tb_lasti // 2, None))
        place = self.places[0]
        on_line = [
            node
            for node in place.file.nodes
            if isinstance(node, ast.expr | ast.stmt)
            and (node.end_lineno, node.end_col_offset) == (end_line, end)
        ]
        exact = [node for node in on_line if node.col_offset == start]
        # A method on a line of its own is placed from its name on.
        found = exact or [node for node in on_line if node.lineno < place.line]
        return found[-1] if found else None

    def around(self) -> Iterator[ast.AST]:
        """What the failing part lies in, innermost first."""
        return self.places[0].file.around(self.node) if self.places else iter(())

    def value(self, node: ast.AST | None) -> Any:
        """What a plain expression stands for, found without running any of the program."""
        frame = self.frame
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name) if frame:
                scopes = (frame.f_locals, frame.f_globals, frame.f_builtins)
                return next((scope[name] for scope in scopes if name in scope), UNKNOWN)
            case ast.Attribute(owner, name) if (value := self.value(owner)) is not UNKNOWN:
                return inspect.getattr_static(value, name, UNKNOWN)
            case ast.Subscript(owner, index) if type(items := self.value(owner)) in (list, tuple):
                at = self.value(index)
                return items[at] if type(at) is int and -len(items) <= at < len(items) else UNKNOWN
        return UNKNOWN

    def causes(self) -> Iterator[BaseException]:
        """The error, and those that a library made it from."""
        error: BaseException | None = self.error
        for _ in range(5):
            if error is not None:
                yield error
                frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
                is_from_library = list(frames)[-1:] != [self.frame]
                error = (error.__cause__ or error.__context__) if is_from_library else None

    def own_frames(self) -> list[FrameType]:
        return [frame for frame in self.frames if frame.f_code.co_filename in self.program.files]


Rule = Callable[..., Explanation | None]
Matcher = Callable[[Failure], Sequence[Any] | None]  # gives the arguments of a rule that applies
R = TypeVar("R", bound=Rule)


class Rules:
    """A list of functions that each try to explain one kind of error. The first answer counts.

    Each module of `explain/` fills one with decorators, and `report.py` asks them in turn.
    """

    def __init__(self) -> None:
        self._rules: list[tuple[Matcher, Rule]] = []

    def on(self, kind: Any, pattern: str = "") -> Callable[[R], R]:
        """For errors of this class whose text holds the pattern. Its groups are the arguments.

        Patterns are for texts that others wrote: CPython, its turtle.py and pyglet.
        """

        def match(failure: Failure) -> Sequence[Any] | None:
            found = isinstance(failure.error, kind) and re.search(pattern, failure.text[:1000])
            return found.groups() if found else None

        return self._adding(match)

    def on_problem(self, problem: Problem) -> Callable[[R], R]:
        """For errors of our own libraries. The problem's details are the arguments."""

        def match(failure: Failure) -> Sequence[Any] | None:
            facts = facts_of(failure.error)
            return facts.details if facts and facts.problem is problem else None

        return self._adding(match)

    def explain(self, failure: Failure) -> Explanation | None:
        for match, rule in self._rules:
            arguments = match(failure)
            if arguments is not None and (explanation := rule(failure, *arguments)):
                return explanation
        return None

    def _adding(self, match: Matcher) -> Callable[[R], R]:
        def add(rule: R) -> R:
            self._rules.append((match, rule))
            return rule

        return add


def quoted(node: ast.AST) -> str:
    return shortened(ast.unparse(node))


def shortened(text: str, most: int = LONGEST_QUOTE) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def did_you_mean(name: str) -> Message:
    return Message("Did you mean {name}?", name=name)


def write_instead(right: str, wrong: str) -> Message:
    return Message("Instead of {wrong}, write: {right}", right=right, wrong=wrong)


def as_other_python(version: int) -> Message:
    return Message(
        "If the whole program was written for Python {version}, make this its first line: "
        "# quarters: python={version}",
        version=version,
    )


def _steps(step: TracebackType | None) -> Iterator[TracebackType]:
    while step:
        yield step
        step = step.tb_next


def _text_of(error: BaseException) -> str:
    try:
        return str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:  # the program's own __str__ may be broken too
        return ""
