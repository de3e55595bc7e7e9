"""Mistakes with CMU Graphics. The patterns are the words of its own errors."""

import ast
import inspect
import re
from typing import Any

from quarters.core.built import table
from quarters.core.messages import Message
from quarters.explain.failure import (
    Explanation,
    Failure,
    Rules,
    did_you_mean,
    quoted,
    shortened,
    write_instead,
)
from quarters.explain.program import Place, Program, last_name
from quarters.explain.spelling import nearest

rules = Rules()

_HANDLERS = {
    "onStep": "", "onKeyPress": "key", "onKeyRelease": "key", "onKeyHold": "keys",
    "onMousePress": "mouseX, mouseY", "onMouseRelease": "mouseX, mouseY",
    "onMouseMove": "mouseX, mouseY", "onMouseDrag": "mouseX, mouseY", "onResize": "",
    "onAppStart": "", "onAppStop": "", "onScreenActivate": "", "redrawAll": "",
}  # fmt: skip
_OTHER_WORDS = {
    "color": "fill", "colour": "fill", "outline": "border", "text": "value", "x": "centerX",
    "y": "centerY", "angle": "rotateAngle", "fontSize": "size", "width": "lineWidth",
}  # fmt: skip
_STAR_IMPORT = "from cmu_graphics import *"


def _original(failure: Failure) -> Any:
    return failure.frame and failure.frame.f_builtins["__import__"]("cmu_graphics").cmu_graphics


def _definition(program: Program, name: str) -> Place | None:
    return program.find(rf"\bdef +{re.escape(name)}\b")


def _add(code: str) -> Message:
    return Message("Add this line at the end: {code}", code=code)


# Values


@rules.on(Exception, r"should be a color, and (.*) is not a legal color name")
def _colour_name(failure: Failure, name: str) -> Explanation:
    advice = Message("Use an English name such as 'red', or rgb(255, 128, 0).")
    if re.fullmatch(r"#?[0-9a-fA-F]{6}", name):
        advice = write_instead(f"rgb{tuple(bytes.fromhex(name[-6:]))}", repr(name))
    elif name == "None":
        advice = write_instead(name, repr(name))
    elif meant := nearest(name, table("colours.css")):
        advice = did_you_mean(repr(meant))
    what = Message('There is no colour named "{name}".', name=shortened(name))
    return Explanation(what, advice, name)


@rules.on(Exception, r"should be color \(but [(\[](.*)[)\]] is of type (?:tuple|list)")
def _colour_numbers(failure: Failure, numbers: str) -> Explanation:
    what = Message("These numbers do not make a colour.")
    return Explanation(what, write_instead(f"rgb({numbers})", f"({numbers})"))


@rules.on(Exception, r"(\w+) should be (?:positive-|non-negative )number \(but (\S+) is")
def _too_small(failure: Failure, name: str, value: str) -> Explanation:
    return Explanation(
        Message("A shape cannot have the size {value}.", value=value),
        Message("Keep it above 0, as with max(1, size). To hide a shape, set visible to False."),
    )


@rules.on(Exception, r"(\w+) should be number-in-range-(\d+)-(\d+) \(but (\S+) is")
def _out_of_range(failure: Failure, name: str, low: str, high: str, value: str) -> Explanation:
    return Explanation(
        Message(
            "{name} must be from {low} to {high}, but it is {value}.",
            name=name,
            low=low,
            high=high,
            value=value,
        ),
        Message("This keeps a value within those: {code}", code=f"max({low}, min({high}, value))"),
    )


@rules.on(Exception, r"\.(\w+) should be number \(but (.*) is of type str\)")
def _text_for_number(failure: Failure, name: str, value: str) -> Explanation:
    return Explanation(
        Message("{name} must be a number, but it is the text {value}.", name=name, value=value),
        Message("Check the order of the values. A text of digits becomes a number with int()."),
    )


@rules.on(Exception, r"^Use our rounded\(n\)")
def _round(failure: Failure) -> Explanation:
    return Explanation(
        Message("CMU Graphics takes round away."),
        Message("Use rounded(x) for a whole number, or pythonRound(x, 2) for two decimals."),
    )


@rules.on(AttributeError, r"^'str' object has no attribute 'convert'")
def _wrapped_name(failure: Failure) -> Explanation | None:
    if failure.is_own:
        return None
    return Explanation(
        Message("CMUImage takes a picture from Pillow, and not a file's name."),
        write_instead("'ship.png'", "CMUImage('ship.png')"),
    )


# Calls


@rules.on(
    Exception, r"^Arg Count Error: (\w+)\(\) takes (\d) positional arguments \((.*)\), not (\d+)"
)
def _count(failure: Failure, kind: str, wanted: str, names: str, given: str) -> Explanation:
    name = last_name(getattr(failure.node, "func", None)) or kind
    name = name if kind in name else kind
    what = Message(
        "{name} takes {wanted} values without a name, but it got {given}.",
        name=name,
        wanted=wanted,
        given=given,
    )
    code = f"{name}({names.replace(',', ', ')}{'' if kind == 'Image' else ', fill=…'})"
    return Explanation(what, Message("It is called like this: {code}", code=code))


@rules.on(Exception, r"^TypeError: (\w+)\(\) got an unexpected keyword argument '(\w+)'")
def _keyword(failure: Failure, kind: str, name: str) -> Explanation:
    known = getattr(_original(failure), kind)._init_attrs - {"db"}
    meant = _OTHER_WORDS.get(name) if _OTHER_WORDS.get(name) in known else nearest(name, known)
    listed = Message("It has these: {names}", names=", ".join(sorted(known)))
    what = Message("{code} has no parameter named {name}.", code=kind, name=name)
    return Explanation(what, did_you_mean(meant) if meant else listed, name)


@rules.on(TypeError, r"^(\w+)\(\) (?:takes .*positional argument|missing \d+ required positional)")
def _handler_parameters(failure: Failure, name: str) -> Explanation | None:
    handler = name.rpartition("_")[2]
    if handler not in _HANDLERS or failure.frames[-1].f_code.co_name != "callUserFn":
        return None
    parameters = filter(None, ("app" * _original(failure).app._app._isMvc, _HANDLERS[handler]))
    return Explanation(
        Message("The library calls {name} with other values than it takes.", name=name),
        Message("Write it like this: {code}", code=f"def {name}({', '.join(parameters)}):"),
        mark="",
        place=_definition(failure.program, name),
    )


@rules.on(Exception, r"^Too many shapes: Your code created more than (\d+)")
def _too_many(failure: Failure, most: str) -> Explanation:
    return Explanation(
        Message("There are more than {most} shapes.", most=most),
        Message(
            "Make a shape once and move it, or set visible to False when it has served. If you "
            "need so many, raise the limit: app.setMaxShapeCount(10000)"
        ),
    )


# Names


@rules.on(AttributeError, r"^'AppWrapper' object has no attribute '(\w+)'")
def _not_in_app(failure: Failure, name: str) -> Explanation:
    app = _original(failure).app
    own = [each for each in vars(app) if each != "_app"]
    is_set = failure.program.find(rf"\bapp\.{name} *=(?!=)")
    meant = not is_set and nearest(name, [*own, *app.allAttrs], 0.8)
    advice = Message(
        "Give it a first value at the program's start, or with runApp in onAppStart: {code}",
        code=f"app.{name} = …",
    )
    what = Message("{code} has nothing named {name}.", code="app", name=name)
    return Explanation(what, did_you_mean(meant) if meant else advice, name)


@rules.on(AttributeError, r"object has no attribute '(\w+)'")
def _other_attribute(failure: Failure, name: str) -> Explanation | None:
    node, owner = failure.node, getattr(failure.error, "obj", None)
    if not isinstance(node, ast.Attribute):
        return None
    if last_name(node.value) == "random" and inspect.isroutine(owner):
        return Explanation(
            Message("Here random is a function of CMU Graphics, and not the module."),
            Message("Put import random below the line {code}.", code=_STAR_IMPORT),
        )
    if (meant := _OTHER_WORDS.get(name, "")) in getattr(type(owner), "_js_attrs", ()):
        what = Message("{code} has nothing named {name}.", code=quoted(node.value), name=name)
        return Explanation(what, did_you_mean(meant), name)
    return None


@rules.on(AttributeError, r"^module 'cmu_graphics' has no attribute '(run|loop)'")
@rules.on(NameError, r"^name '(\w+)' is not defined")
def _not_imported(failure: Failure, name: str) -> Explanation | None:
    original = _original(failure)
    what = Message("Python does not know the name {name} here.", name=name)
    if name == "app" and original.app._app._isMvc:
        advice = Message("Give this function a parameter app, and pass app to it in each call.")
        return Explanation(what, advice, name)
    is_its = name in ("run", "loop") if isinstance(failure.error, AttributeError) else False
    if is_its or name == "cmu_graphics" or (name[0].isupper() and hasattr(original, name)):
        return Explanation(what, Message("Begin the file with: {code}", code=_STAR_IMPORT), name)
    return None


# The two styles


@rules.on(NotImplementedError, r"^Whoops! (\w+) objects are not available")
def _shape_in_an_app(failure: Failure, kind: str) -> Explanation:
    advice = write_instead(f"draw{kind}", kind)
    if not hasattr(_original(failure), f"draw{kind}"):
        advice = Message("Keep the values in app, and draw them in redrawAll.")
    return Explanation(Message("A program with runApp cannot make shapes."), advice, kind)


@rules.on(Exception, r"Your code created a shape object")
def _shape_before_an_app(failure: Failure) -> Explanation:
    advice = Message("Keep the values in app, and draw them in redrawAll.")
    if not _definition(failure.program, "redrawAll"):
        advice = write_instead("cmu_graphics.run()", "runApp()")
    return Explanation(Message("A program with runApp cannot make shapes."), advice)


@rules.on(Exception, r"^You called draw\w+ \(a CPCS|^Cannot draw \(modify the view\)")
def _drawn_elsewhere(failure: Failure) -> Explanation:
    name = last_name(getattr(failure.node, "func", None))
    advice = Message("Keep the values in app, and draw them in redrawAll.")
    if not failure.program.find(r"\brunApp|redrawAll\b"):
        advice = write_instead(name.removeprefix("draw"), name)
    return Explanation(Message("{name} works only within redrawAll.", name=name), advice, name)


@rules.on(Exception, r"^You defined the event handler redrawAll")
def _app_with_run(failure: Failure) -> Explanation:
    what = Message("A program with redrawAll is started with runApp.")
    return Explanation(what, write_instead("runApp()", "cmu_graphics.run()"))


@rules.on(Exception, r"^Cannot change app\.(\w+) in redrawAll")
def _changed_in_view(failure: Failure, name: str) -> Explanation:
    return Explanation(
        Message("redrawAll may only draw, but it changes app.{name}.", name=name),
        Message("Change it in onStep, or in the handler of a key or the mouse."),
    )


# Mistakes that raise nothing


def model_changed(program: Program, function: str, name: str) -> Explanation:
    return Explanation(
        Message("redrawAll may only draw, but it changes app.{name}.", name=name),
        Message("CMU Graphics 3 stops at that. Change it in onStep or in another handler."),
        place=_definition(program, function),
    )


def app_not_run(program: Program) -> Explanation | None:
    if program.find(r"\brunApp"):
        return None  # another hint names the function that nothing calls
    has_screens = program.find(r"\bdef +\w+_redrawAll\b")
    code = "runAppWithScreens(initialScreen=…)" if has_screens else "runApp()"
    return Explanation(
        Message("The program has ended before its window could run."),
        _add(code),
        place=program.find(r"\bdef +\w*(?:redrawAll|onAppStart)\b"),
    )


def odd_handler(program: Program, name: str) -> Explanation | None:
    found = re.match(r"(?i)(\w+_)??((?:on|redraw)\w*)", name)
    if not found or program.count(rf"\b{name}\b") > 1:
        return None
    plain = re.sub(r"(?i)(?:mouse_?)?click$", "MousePress", found[2])
    plain = re.sub(r"(?i)up$", "Release", re.sub(r"(?i)down$", "Press", plain))
    meant = plain if plain in _HANDLERS else nearest(plain, _HANDLERS, 0.85)
    if not meant or _definition(program, meant := (found[1] or "") + meant):
        return None
    what = Message("CMU Graphics never calls {name}.", name=name)
    return Explanation(what, did_you_mean(meant), place=_definition(program, name))


def odd_key(program: Program, handler: str, text: str) -> Explanation | None:
    plain = re.sub(r"arrow|bar|[ _]", "", text.lower()) or "space"
    meant = {"return": "enter", "esc": "escape"}.get(plain, plain)
    for file, function in program.nodes():
        if not (isinstance(function, ast.FunctionDef) and function.name == handler):
            continue
        inner = list(ast.walk(function))
        stored = {
            each.id for each in inner if type(each) is ast.Name and type(each.ctx) is ast.Store
        }
        keys = {each.arg for each in function.args.args} - stored
        if any(isinstance(each, ast.Constant) and each.value == meant for each in inner):
            return None
        for node in inner:
            if isinstance(node, ast.Compare) and any(
                getattr(side, "id", "") in keys for side in (node.left, *node.comparators)
            ):
                texts = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
                if text in texts:
                    what = Message('There is no key named "{name}".', name=text)
                    return Explanation(
                        what, did_you_mean(repr(meant)), place=Place(file, node.lineno)
                    )
    return None


def odd_property(program: Program, name: str, meant: str) -> Explanation | None:
    """A property of the program's own is read somewhere."""
    uses = [each for each in program.nodes() if getattr(each[1], "attr", "") == name]
    if not uses or any(isinstance(getattr(node, "ctx", 0), ast.Load) for _, node in uses):
        return None
    return Explanation(
        Message("A shape has no property {name}, so this changes nothing.", name=name),
        did_you_mean(meant),
        place=Place(uses[0][0], getattr(uses[0][1], "lineno", 1)),
    )


def after_the_start(program: Program, filename: str, line: int) -> Explanation | None:
    file = program.files[filename]
    for statement in file.parsed.tree.body:
        is_handler = getattr(statement, "name", "").endswith(tuple(_HANDLERS))
        called = last_name(getattr(getattr(statement, "value", None), "func", None))
        if statement.lineno > line and (is_handler or called[:1].isupper()):
            return Explanation(
                Message("This line never runs, because line {line} never ends.", line=line),
                Message("Move line {line} to the end of the program.", line=line),
                place=Place(file, statement.lineno),
            )
    return None


def outside(program: Program, width: int, height: int) -> Explanation | None:
    if program.find(r"\bapp\.(?:width|height)\b"):
        return None
    code = f"app.width, app.height = {width}, {height}"
    return Explanation(
        Message("Most of the shapes lie outside the window."),
        Message("If they are meant to be seen, add this line: {code}", code=code),
        place=program.find(r"\bcmu_graphics\b"),
    )


SYMPTOMS = {
    each.__name__: each
    for each in (
        model_changed,
        app_not_run,
        odd_handler,
        odd_key,
        odd_property,
        after_the_start,
        outside,
    )
}
