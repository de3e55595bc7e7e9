"""Mistakes that raise nothing. The run reports a symptom, and the source confirms it or not."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence

from quarters.core.error_facts import Facts
from quarters.core.messages import Message
from quarters.explain import games
from quarters.explain.calls import HOOKS, called_too_early, handler_in
from quarters.explain.failure import Explanation, did_you_mean, quoted, write_instead
from quarters.explain.names import same_name_as_module
from quarters.explain.program import Place, Program, last_name
from quarters.explain.spelling import nearest

_LAST_CALLS = ("done", "mainloop", "exitonclick")


def _hint(place: Place | None, what: Message, advice: Message) -> Explanation | None:
    return Explanation(what, advice, place=place) if place else None


def _statements(program: Program, filename: str, line: int) -> Iterator[tuple[Place, ast.expr]]:
    """Those on the line that only name a value. One within `try` may be there to test for it."""
    file = program.files[filename]
    for node in file.nodes:
        if isinstance(node, ast.Expr) and node.lineno == line:
            is_a_test = isinstance(next(file.around(node)), ast.Try)
            if not is_a_test or isinstance(node.value, ast.Call):
                yield Place(file, line), node.value


# Statements that do nothing


def not_awaited(program: Program, filename: str, line: int) -> Explanation | None:
    place, call = next(_statements(program, filename, line))
    what = Message("Without await, this call does nothing.")
    return _hint(place, what, write_instead(f"await {quoted(call)}", quoted(call)))


def not_called(program: Program, filename: str, line: int) -> Explanation | None:
    for place, function in _statements(program, filename, line):
        if isinstance(function, ast.Name | ast.Attribute):
            code = quoted(function)
            what = Message("{code} is a function, and is not called here.", code=code)
            return _hint(place, what, write_instead(f"{code}()", code))
    return None


def only_compared(program: Program, filename: str, line: int) -> Explanation | None:
    place, _ = next(_statements(program, filename, line), (None, None))
    return _hint(place, Message("== only compares. It stores nothing."), write_instead("=", "=="))


def no_handler(program: Program, filename: str, line: int) -> Explanation | None:
    for place, call in _statements(program, filename, line):
        if isinstance(handler := handler_in(call), ast.Call):
            return called_too_early(handler)._replace(place=place)
    return None


# turtle


def no_keys(program: Program) -> Explanation | None:
    if unreached := _after_the_end(program):
        return unreached
    if program.find(r"\blisten\b|\bfocus_(?:set|force)\b"):
        return None
    return _hint(
        program.find(r"\bonkey(?:press|release)? *\("),
        Message("The window does not listen to keys, so this never happens."),
        Message("Add this line beside it: {code}", code=_beside(program, "onkey\\w*", "listen()")),
    )


def _beside(program: Program, known: str, call: str) -> str:
    """The call, on the object on which the program makes the known one."""
    place = program.find(rf"\b{known} *\(")
    owner = re.search(rf"([\w.]*?)\b{known} *\(", place.text) if place else None
    return (owner[1] if owner else "") + call


def _after_the_end(program: Program) -> Explanation | None:
    for file in program.files.values():
        end = None
        for statement in file.parsed.tree.body:
            call = getattr(statement, "value", None)
            name = last_name(call.func) if isinstance(call, ast.Call) else ""
            if end and (name == "listen" or name.startswith("onkey")):
                return _hint(
                    Place(file, statement.lineno),
                    Message("This line never runs, because line {line} never ends.", line=end),
                    Message("Move the lines that set up the keys above line {line}.", line=end),
                )
            if not end and (name in _LAST_CALLS or _is_endless(statement)):
                end = statement.lineno
    return None


def _is_endless(statement: ast.stmt) -> bool:
    match statement:
        case ast.While(ast.Constant(value)) if value:
            return not any(isinstance(node, ast.Break) for node in ast.walk(statement))
    return False


def no_update(program: Program) -> Explanation | None:
    if program.find(r"\bupdate\b") or program.count(r"\btracer *\(") > 1:
        return None
    return _hint(
        program.find(r"\btracer *\("),
        Message("After tracer(0), turtles show their moves only when they are told to."),
        Message(
            "Call {code} whenever a picture is complete, as at the end of the game's loop.",
            code=_beside(program, "tracer", "update()"),
        ),
    )


# CodeSkulptor


def frame_not_started(program: Program) -> Explanation | None:
    place = program.find(r"\bcreate_frame *\(")
    named = re.search(r"(\w+) *=[\w. ]*create_frame", place.text) if place else None
    if named is None or program.find(rf"\b{named[1]}\.start\b"):
        return None
    return _hint(
        place,
        Message("This frame is never started, so it draws nothing."),
        Message("Add this line at the end: {code}", code=f"{named[1]}.start()"),
    )


def unknown_colour(program: Program, name: str) -> Explanation | None:
    return games.unknown_colour(name)._replace(place=_quoting(program, name))


def unusable_file(program: Program, name: str, facts: Facts | None) -> Explanation | None:
    hint = games.unusable_file(facts) or games.missing_file(name, program.folder)
    return hint._replace(place=_quoting(program, name))


def _quoting(program: Program, text: str) -> Place | None:
    for file, node in program.nodes():
        if isinstance(node, ast.Constant) and node.value == text:
            return Place(file, node.lineno)
    return None


# arcade


def not_run(program: Program) -> Explanation | None:
    if program.find(r"\.run\b(?! *\()"):
        return None
    return Explanation(
        Message("The program has ended before its window could run."),
        Message("Add this line at the end: {code}", code="arcade.run()"),
        place=program.find(r"\b(?:Window|open_window)\b"),
    )


def odd_methods(program: Program, kind: str, names: Sequence[str]) -> Explanation | None:
    """`names` are those of a window's or view's own methods."""
    missing = [hook for hook in HOOKS if hook not in names]
    for file, node in program.nodes():
        if not isinstance(node, ast.FunctionDef) or program.count(rf"\b{node.name}\b") > 1:
            continue
        place, parent = Place(file, node.lineno), next(file.around(node))
        what = Message("arcade never calls {name}.", name=node.name)
        if (
            node.name in missing
            and not isinstance(parent, ast.ClassDef)
            and not node.decorator_list
        ):
            advice = Message(
                "It is not a method of {name}. Indent it exactly as far as the other methods.",
                name=kind,
            )
            return _hint(place, what, advice)
        if getattr(parent, "name", None) == kind and node.name not in HOOKS:
            if node.name == "update" and "on_update" in missing:
                if program.dialect.arcade == 3:
                    return _hint(place, what, write_instead("on_update", "update"))
            elif meant := _hook_for(node.name, missing):
                return _hint(place, what, did_you_mean(meant))
    return None


def _hook_for(name: str, missing: list[str]) -> str | None:
    plain = re.sub(r"_down$", "_press", re.sub(r"_up$", "_release", name))
    plain = plain.replace("_click", "_press").replace("_move", "_motion")
    plain = plain if plain.lower().startswith("on") else f"on_{plain}"
    meant = plain if plain in HOOKS else nearest(plain, HOOKS, 0.88)
    return meant if meant in missing else None


# Any library


def not_shown(program: Program, stack: Sequence[tuple[str, int]]) -> Explanation | None:
    """Game time passes and the program draws, but no frame comes of it."""
    what = Message("The program draws and draws, but never shows the picture.")
    return _in_loop(program, stack, what)


def stalled(program: Program, stack: Sequence[tuple[str, int]]) -> Explanation | None:
    return _in_loop(program, stack, Message("This loop has shown nothing for several seconds."))


def keeps_printing(program: Program, stack: Sequence[tuple[str, int]]) -> Explanation | None:
    what = Message("This loop has been printing for several seconds without a pause.")
    return _in_loop(program, stack, what)


def _in_loop(
    program: Program, stack: Sequence[tuple[str, int]], what: Message
) -> Explanation | None:
    for filename, line in stack:
        file = program.files[filename]
        loops = [each for each in file.nodes if isinstance(each, ast.While)]
        for loop in reversed(loops):
            if loop.lineno <= line <= (loop.end_lineno or line):
                return _hint(Place(file, loop.lineno), what, _for_a_loop(program))
    return None


def _for_a_loop(program: Program) -> Message:
    for library, call in (
        ("c4f", "await screen.frame()"),
        ("pygame", "pygame.display.flip()"),
        ("turtle", "turtle.update()"),
    ):
        if program.find(rf"\b(?:import|from) .*\b{library}\b"):
            return Message(
                "A game's loop needs {code} in every turn: check that it is there, and indented. "
                "Any other loop needs a condition that becomes false.",
                code=call,
            )
    return Message(
        "Check that its condition can become false. A handler must return quickly: the library "
        "calls it again for the next frame."
    )


def nothing_happened(program: Program) -> Explanation | None:
    file = next(iter(program.files.values()))
    for node in file.parsed.tree.body:
        if isinstance(node, ast.FunctionDef) and program.count(rf"\b{node.name}\b") == 1:
            return (
                _hint(
                    Place(file, node.lineno),
                    Message(
                        "The program did nothing, because nothing calls {name}.", name=node.name
                    ),
                    Message("Add this line at the end: {code}", code=f"{node.name}()"),
                )
                if not node.args.args
                else None
            )
    return None


def same_name(program: Program, name: str) -> Explanation | None:
    place = program.find(rf"^[ \t]*(?:from +{name}\b|import +(?:[\w ]+, *)*{name}\b)")
    return _hint(place, *same_name_as_module(name))


SYMPTOMS: dict[str, Callable[..., Explanation | None]] = {
    each.__name__: each
    for each in (
        not_awaited, not_called, only_compared, no_handler, no_keys, no_update, frame_not_started,
        unknown_colour, unusable_file, not_run, odd_methods, not_shown, stalled, nothing_happened,
        keeps_printing, same_name,
    )
}  # fmt: skip
