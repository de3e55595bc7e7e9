"""The mistakes that beginners make with p5, in any of its dialects."""

import ast
import re

from quarters.core.messages import Message
from quarters.explain import hints
from quarters.explain.failure import (
    UNKNOWN,
    Explanation,
    Failure,
    Rules,
    did_you_mean,
    quoted,
    write_instead,
)
from quarters.explain.program import Place, Program, last_name
from quarters.explain.spelling import nearest

rules = Rules()

_HOOKS = (
    "setup", "draw", "preload", "key_pressed", "key_released", "key_typed", "mouse_pressed",
    "mouse_released", "mouse_clicked", "mouse_moved", "mouse_dragged", "mouse_wheel",
)  # fmt: skip
# What p5.js and other libraries call them.
_KNOWN_AS = {
    "createCanvas": "size", "create_canvas": "size", "colour": "Color", "Colour": "Color",
    "rectangle": "rect", "oval": "ellipse", "windowWidth": "width", "windowHeight": "height",
}  # fmt: skip
_ONLY_IN = {
    "pypi": "Vector|PShape|random_uniform|remap|title|distance|set_frame_rate",
    "codeclub": "get|color|lerp_color|PVector|keyboard|mouse|erase",
}
_USUAL = "size|background|fill|stroke|no_stroke|rect|ellipse|circle|line|text|image|triangle|run"
_HAS_A_HOOK = r"^def +(?:setup|draw)\b"
_STAR = r"^from +(?:p5|processing) +import +\*"


@rules.on(NotImplementedError, r"^(\S+) needs three dimensions")
def _three_dimensions(failure: Failure, name: str) -> Explanation:
    return Explanation(
        Message("{name} is for 3D, and p5 in Quarters draws only in 2D.", name=name),
        Message("Run this program with the p5 that it was written for, or use flat shapes."),
    )


@rules.on(ValueError, r"arguments passed to (\w+)\(\)\. It takes: (.*)")
def _wrong_count(failure: Failure, name: str, form: str) -> Explanation:
    name = _called(failure) or name
    return Explanation(
        Message("{name} got too many or too few values.", name=name),
        Message("It is called like this: {code}", code=f"{name}({form})"),
    )


@rules.on(TypeError, r"^(\w+)\(\) needs numbers, not (.*)\.$")
def _no_number(failure: Failure, name: str, value: str) -> Explanation:
    name = _called(failure) or name
    given = [quoted(each) for each in getattr(failure.node, "args", ())]
    if value.startswith("<function") and given[:1] in (["red"], ["green"], ["blue"]):
        what = Message(
            "Without quotes, {name} is a function of p5's, and no colour.", name=given[0]
        )
        return Explanation(what, write_instead(f'"{given[0]}"', given[0]), given[0])
    what = Message("{name} needs a number, but got {value}.", name=name, value=value[:60])
    if re.fullmatch(r"'-?[\d.]+'", value):
        return Explanation(what, Message("Leave out the quotes, or turn the text into a number."))
    if name == "text":
        return Explanation(what, Message("It is called like this: {code}", code='text("Hi", x, y)'))
    return Explanation(what, Message("Check the order of the values, and what each of them is."))


@rules.on(TypeError, r"^image\(\) needs a picture from load_image\(\), not (.*)\.$")
def _no_picture(failure: Failure, value: str) -> Explanation:
    name = value if value.startswith("'") else '"rocket.png"'
    load = "loadImage" if failure.program.find(r"\bprocessing\b") else "load_image"
    return Explanation(
        Message("image needs a loaded picture as its first value."),
        Message(
            "Load it into a global variable in setup, and give that to image: {code}",
            code=f"picture = {load}({name})",
        ),
    )


@rules.on(ValueError, r"^\w+\(\) takes one of (.*), not (.*)\.$")
def _no_mode(failure: Failure, choices: str, value: str) -> Explanation:
    meant = nearest(value.strip("'"), choices.split(", "))
    return Explanation(
        Message("{value} is not one of the choices here.", value=value[:60]),
        did_you_mean(meant) if meant else Message("Use one of these: {names}", names=choices),
    )


@rules.on(AssertionError, r"^No (?:matrix|styles) to pop")
def _nothing_to_pop(failure: Failure) -> Explanation:
    name = _called(failure) or "pop"
    return Explanation(
        Message("{name} has nothing to go back to.", name=name),
        Message("Call {name} once before each of them.", name=name.replace("pop", "push") + "()"),
    )


@rules.on(NameError, r"^name '(\w+)' is not defined")
def _unknown_name(failure: Failure, name: str) -> Explanation | None:
    what = Message("Python does not know the name {name} here.", name=name)
    frame, file = failure.frame, failure.places[0].file
    if frame is None or re.search(rf"\b{name} *=(?!=)|\b(?:def|class) +{name}\b", file.code):
        return None
    known = {*frame.f_globals, *frame.f_builtins}
    if (meant := _KNOWN_AS.get(name) or nearest(name, known, 1)) in known:
        return Explanation(what, did_you_mean(str(meant)), name)
    module = "processing" if failure.program.find(r"\b(?:from|import) +processing\b") else "p5"
    if re.fullmatch(_USUAL, name) and not re.search(rf"{_STAR}|^import .*\bp5\b", file.code, re.M):
        line = f"from {module} import *"
        return Explanation(
            what, Message("Add this line at the top of this file: {code}", code=line)
        )
    own = failure.program.dialect.variants.get("p5")
    other = next((key for key, names in _ONLY_IN.items() if re.fullmatch(names, name)), own)
    if own and other != own and re.search(_STAR, file.code, re.M):
        advice = Message(
            "There are two libraries named p5, and {name} belongs to the other one. If the whole "
            "program was written for that, make this its first line: # quarters: p5={variant}",
            name=name,
            variant=other,
        )
        return Explanation(what, advice, name)
    return None


@rules.on(UnboundLocalError, r"'(width|height|mouse_[xy]|frame_count|key|text|size|fill|image)'")
def _hides_a_name(failure: Failure, name: str) -> Explanation | None:
    own = failure.frame.f_globals.get(name, UNKNOWN) if failure.frame else UNKNOWN
    return _taken(name) if own is UNKNOWN or callable(own) else None


@rules.on(TypeError, r"object is not callable")
def _replaced(failure: Failure) -> Explanation | None:
    name = _called(failure)
    return _taken(name) if failure.is_own and re.fullmatch(f"{_USUAL}|scale|color", name) else None


def _taken(name: str) -> Explanation:
    return Explanation(
        Message("{name} is one of p5's names, but your own variable hides it here.", name=name),
        Message("Give your variable another name, such as my_{name}.", name=name),
        name,
    )


@rules.on(TypeError, r"(\w+)\(\) missing \d+ required positional")
def _hook_takes_values(failure: Failure, name: str) -> Explanation | None:
    place = failure.program.find(rf"^def +{name}\b")
    if failure.is_own or not place or _called(failure) not in ("run", "run_sketch", ""):
        return None
    return Explanation(
        Message("The library calls {name} with other values than it takes.", name=name),
        Message("Write it like this: {code}", code=f"def {name}():"),
        mark="",
        place=place,
    )


def _called(failure: Failure) -> str:
    return last_name(failure.node.func) if isinstance(failure.node, ast.Call) else ""


def p5_not_run(program: Program, family: str) -> Explanation | None:
    start = "run_sketch" if family == "py5" else "run"
    if not (place := program.find(_HAS_A_HOOK)):
        return None
    what = Message("The sketch never starts, because {name}() is not called.", name=start)
    for file, node in program.nodes():
        if isinstance(node, ast.Call) and last_name(node.func) == start:
            if getattr(next(filter(_is_function, file.around(node)), None), "name", "") in _HOOKS:
                advice = Message("Remove the spaces before it, so that it stands in no function.")
                return Explanation(what, advice, place=Place(file, node.lineno))
            return None
    if program.find(rf"\b{start} *$"):  # without brackets, which has a hint of its own
        return None
    module = re.search(r"^import +(p5|py5|processing)(?: +as +(\w+))?", place.file.code, re.M)
    code = f"{module[2] or module[1]}.{start}()" if module else f"{start}()"
    return Explanation(what, Message("Add this line at the end: {code}", code=code), place=place)


def _is_function(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef)


def p5_never_called(program: Program, family: str, found: tuple[str, ...]) -> Explanation | None:
    """`found` are the hooks that the sketch has."""
    missing = [name for name in _HOOKS if name not in found]
    if family == "processing":
        missing = [re.sub("_(.)", lambda each: each[1].upper(), name) for name in missing]
    file = next(iter(program.files.values()))
    for node in file.nodes:
        if not isinstance(node, ast.FunctionDef) or program.count(rf"\b{node.name}\b") > 1:
            continue
        parent, place = next(file.around(node)), Place(file, node.lineno)
        what = Message("p5 never calls {name}.", name=node.name)
        if node.name in missing and isinstance(parent, ast.FunctionDef):
            advice = Message("Remove the spaces before it, so that it stands in no function.")
            return Explanation(what, advice, place=place)
        if isinstance(parent, ast.Module) and (meant := nearest(node.name, missing, 0.85)):
            return Explanation(what, write_instead(meant, node.name), node.name, place)
    for node in file.parsed.tree.body:
        if isinstance(node, ast.Expr) and last_name(getattr(node.value, "func", None)) == "run":
            for later in filter(_is_function, file.parsed.tree.body):
                if later.lineno > node.lineno and getattr(later, "name", "") in missing:
                    what = Message("p5 never calls {name}.", name=getattr(later, "name", ""))
                    advice = Message("Move {code} to the end.", code=quoted(node))
                    return Explanation(what, advice, place=Place(file, later.lineno))
    return None


def nothing_happened(program: Program) -> Explanation | None:
    """The usual advice is to call the function, which is run()'s job."""
    return None if program.find(_HAS_A_HOOK) else hints.nothing_happened(program)


SYMPTOMS = {each.__name__: each for each in (p5_not_run, p5_never_called, nothing_happened)}
