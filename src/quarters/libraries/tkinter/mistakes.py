"""Mistakes with tkinter: those that raise an error, and those that leave a window dead."""

import ast
import re
from collections.abc import Iterator

from quarters.core.error_facts import Problem
from quarters.core.messages import Message
from quarters.explain.calls import called_too_early
from quarters.explain.failure import (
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
_MODULES = "colorchooser|filedialog|font|messagebox|scrolledtext|simpledialog|ttk"
_PLACING = ("pack", "grid", "place")
_BINDING = {"bind": 1, "bind_all": 1, "tag_bind": 2}  # and the place of the handler in each
_MEANT = {
    "color": "fg",
    "colour": "fg",
    "size": "font",
    "onclick": "command",
    "function": "command",
}
_NAMED = {
    "grid": "grid(row=0, column=1)",
    "place": "place(x=10, y=20)",
    "pack": 'pack(side="left")',
}
_WRONG_COUNT = r"([\w<>]+)\(\) (?:takes .*positional argument|missing \d+ required positional)"


def _calls(program: Program) -> Iterator[tuple[Place, ast.Call]]:
    for file, node in program.nodes():
        if isinstance(node, ast.Call):
            yield Place(file, node.lineno), node


def _handlers(program: Program) -> Iterator[tuple[Place, str, ast.expr]]:
    """Each that is handed over, and whether that is as "bind", "after" or "command"."""
    for place, call in _calls(program):
        name = last_name(call.func)
        at = {**_BINDING, "after": 1}.get(name, len(call.args))
        if at < len(call.args):
            yield place, "after" if name == "after" else "bind", call.args[at]
        for each in (each for each in call.keywords if each.arg == "command"):
            yield Place(place.file, each.value.lineno), "command", each.value


# Errors


@rules.on(Exception, r"^cannot use geometry manager (\w+) .* managed by (\w+)")
def _two_managers(failure: Failure, new: str, old: str) -> Explanation:
    return Explanation(
        Message("{new} and {old} cannot both be used in one window or frame.", new=new, old=old),
        Message("Use {old} here too, or put these widgets into a Frame of their own.", old=old),
        new,
    )


@rules.on(AttributeError, r"^'NoneType' object has no attribute")
@rules.on(TypeError, r"^'NoneType' object (?:does not support item|is not subscriptable)")
def _result_of_placing(failure: Failure) -> Explanation | None:
    owner = getattr(failure.node, "value", None)
    for file, node in failure.program.nodes() if owner else ():
        match node:
            case ast.Assign([target], ast.Call(ast.Attribute(ast.Call(), how))) if how in _PLACING:
                if last_name(target) == last_name(owner):
                    name = quoted(target)
                    return Explanation(
                        Message(
                            "{name} is None, because {how}() gives nothing back.",
                            name=name,
                            how=how,
                        ),
                        Message(
                            "Make the widget on one line, and place it on the next: {code}",
                            code=f"{name}.{how}(…)",
                        ),
                        f".{how}",
                        Place(file, node.lineno),
                    )
    return None


@rules.on_problem(Problem.UNKNOWN_TK_OPTION)
def _unknown_option(failure: Failure, name: str, known: list[str]) -> Explanation:
    what = Message("There is no option named {name} here.", name=name)
    if "style" in known and "cursor" in known and re.search("^[bf]g$|ground$|font", name):
        advice = Message(
            "A widget of ttk gets its colours and font from a ttk.Style. Or use the plain widget."
        )
    else:
        meant = "fill" if "fill" in known and name.startswith("colo") else _MEANT.get(name)
        meant = meant if meant in known else nearest(name, known)
        advice = (
            did_you_mean(meant)
            if meant
            else Message(
                "These are some that it has: {names}", names=", ".join(sorted(known, key=len)[:12])
            )
        )
    return Explanation(what, advice, name)


@rules.on(TypeError, _WRONG_COUNT)
def _handler_arguments(failure: Failure, name: str) -> Explanation | None:
    for place, how, handler in () if failure.is_own else _handlers(failure.program):
        is_lambda = isinstance(handler, ast.Lambda) and name == "<lambda>"
        takes_too_few = "takes" in failure.text
        if (
            how == "bind"
            and takes_too_few
            and (
                last_name(handler) == name or (is_lambda and quoted(handler).startswith("lambda:"))
            )
        ):
            what = Message(
                "bind gives the function the event, but {name} does not take it.",
                name=name.strip("<>"),
            )
            has_self = isinstance(handler, ast.Attribute)
            code = "lambda event: …" if is_lambda else f"def {name}({'self, ' * has_self}event):"
            return Explanation(what, Message("Write it like this: {code}", code=code), "", place)
        if how != "bind" and not takes_too_few and last_name(handler) == name:
            what = Message("{name} needs a value, but gets none here.", name=name)
            return Explanation(
                what, write_instead(f"lambda: {quoted(handler)}(…)", quoted(handler)), name, place
            )
    return None


@rules.on(NameError, rf"^name '({_MODULES})'")
@rules.on(AttributeError, rf"^tkinter has no '({_MODULES})'")
def _module_not_imported(failure: Failure, name: str) -> Explanation:
    return Explanation(
        Message("{name} is a part of tkinter that must be imported by itself.", name=name),
        Message("Write it like this: {code}", code=f"from tkinter import {name}"),
        name,
    )


@rules.on(TypeError, r"^'\w+' object is not a mapping|_configure\(\) takes .*positional")
@rules.on(Exception, r'^bad screen distance "(?=\D)')
def _value_without_name(failure: Failure) -> Explanation | None:
    call = failure.node
    if failure.is_own or not (isinstance(call, ast.Call) and call.args):
        return None
    name = last_name(call.func)
    is_text = isinstance(failure.value(call.args[-1]), str)
    if "screen distance" in failure.text and not is_text:
        return None
    code = _NAMED.get(name, f"{name}(…, text={quoted(call.args[-1])})")
    return Explanation(
        Message("tkinter takes this value only together with its name."),
        Message("Write it like this: {code}", code=code),
    )


@rules.on(TypeError, r"'(Entry|Text|Spinbox|Scale|Combobox|(?:Int|Double|String|Boolean)Var)'")
def _holder_for_value(failure: Failure, kind: str) -> Explanation | None:
    parts = ast.walk(failure.node) if failure.node and failure.is_own else ()
    for part in (each for each in parts if type(failure.value(each)).__name__ == kind):
        what = Message("{name} is not the value itself. It only holds it.", name=quoted(part))
        return Explanation(what, write_instead(f"{quoted(part)}.get()", quoted(part)), quoted(part))
    return None


@rules.on(RecursionError)
def _timer_called_at_once(failure: Failure) -> Explanation | None:
    for place, how, handler in _handlers(failure.program):
        if how == "after" and isinstance(handler, ast.Call) and failure.places.count(place) > 2:
            return called_too_early(handler)._replace(place=place)
    return None


@rules.on(Exception, r'^bad geometry specifier "(.*)"')
def _geometry(failure: Failure, given: str) -> Explanation:
    numbers = [str(int(float(each))) for each in re.findall(r"\d+(?:\.\d+)?", given)] + [
        "400",
        "300",
    ]
    return Explanation(
        Message("A window's size is two whole numbers with a small x between them, and no spaces."),
        Message("Write it like this: {code}", code=f'geometry("{numbers[0]}x{numbers[1]}")'),
    )


@rules.on(AttributeError, r"^'(\w+)' object has no attribute '(?:_peer|tk)'")
def _not_a_widget(failure: Failure, kind: str) -> Explanation:
    if place := failure.program.find(r"=[ \t]*(?:\w+\.)?Tk[ \t]*$"):
        what = Message("Without its brackets, Tk makes no window.")
        return Explanation(what, write_instead("Tk()", "Tk"), "Tk", place)
    return Explanation(
        Message("This {kind} is used as a widget, but is none.", kind=kind),
        Message(
            "A widget's first argument is the window or frame that it lies in. "
            "A widget class of your own must first call super().__init__()."
        ),
    )


@rules.on(Exception, r'^(?:invalid command|bad window path) name "\.')
def _destroyed(failure: Failure) -> Explanation:
    return Explanation(
        Message("This widget has been destroyed."),
        Message("Make it anew, or stop the timer that still uses it, with after_cancel."),
    )


@rules.on(Exception, r'^expected integer but got "([^"\d]*)"')
def _font(failure: Failure, word: str) -> Explanation | None:
    if "font" not in failure.places[0].text:
        return None
    return Explanation(
        Message("A font's size must come right after its name."),
        Message("Write it like this: {code}", code='font=("Times New Roman", 14, "bold")'),
    )


@rules.on(Exception, r'^expected floating-point number but got "(.*)"')
def _no_number(failure: Failure, text: str) -> Explanation:
    return Explanation(
        Message('"{text}" is not a number.', text=text),
        Message("If it was typed, use a StringVar, and test the text before you make it a number."),
    )


@rules.on(Exception, r'^bad text index "(\d+)"')
def _text_index(failure: Failure, index: str) -> Explanation:
    return Explanation(
        Message("A place in a Text is a line and a column, and lines count from 1."),
        write_instead('"1.0"', index),
    )


@rules.on(Exception, r'^image "(.+\.\w+)" doesn\'t exist')
def _file_for_image(failure: Failure, name: str) -> Explanation:
    return Explanation(
        Message("tkinter takes a picture here, and not the name of a file."),
        Message("Load it first: {code}", code=f'picture = PhotoImage(file="{name}")'),
        name,
    )


# Mistakes that raise nothing


def handler_was_called(program: Program, how: str, line: int) -> Explanation | None:
    for place, each_how, handler in _handlers(program):
        if each_how == how and isinstance(handler, ast.Call) and 0 <= place.line - line < 12:
            return called_too_early(handler)._replace(place=place)
    return None


def key_without_brackets(program: Program, name: str) -> Explanation | None:
    for place, call in _calls(program):
        given = [each.value for each in call.args if isinstance(each, ast.Constant)]
        if last_name(call.func) in _BINDING and name in given:
            what = Message("Without < and >, this waits for its letters to be typed one by one.")
            return Explanation(what, write_instead(f'"<{name}>"', f'"{name}"'), place=place)
    return None


def never_placed(program: Program, kind: str) -> Explanation | None:
    place = program.find(rf"\b{kind} *\(")
    what = Message("The window stays empty, because this widget has no place in it.")
    return place and Explanation(
        what, Message("Call pack(), grid() or place() on it."), place=place
    )


def keys_without_focus(program: Program) -> Explanation | None:
    if program.find(r"\bfocus(?:_set|_force)? *\("):
        return None
    for place, call in _calls(program):
        match call:
            case ast.Call(ast.Attribute(owner, "bind"), [ast.Constant(str(name)), *_]):
                if re.fullmatch(
                    r".|<(?:Key.*|Left|Right|Up|Down|space|\w)>", name
                ) and name not in ("<1>", "<2>", "<3>"):
                    what = Message(
                        "Keys go to the widget that has the focus, and this one never gets it."
                    )
                    code = f"{quoted(owner)}.focus_set()"
                    return Explanation(
                        what, Message("Add this line beside it: {code}", code=code), place=place
                    )
    return None


def file_without_keyword(program: Program) -> Explanation | None:
    for place, call in _calls(program):
        if last_name(call.func) == "PhotoImage" and call.args and not call.keywords:
            name = quoted(call.args[0])
            what = Message("This gives the picture a name, and loads no file.")
            return Explanation(what, write_instead(f"file={name}", name), place=place)
    return None


def variable_as_text(program: Program, line: int) -> Explanation | None:
    for place, call in _calls(program):
        for each in (each for each in call.keywords if each.arg == "text" and place.line == line):
            name = quoted(each.value)
            what = Message("{name} is not the value itself. It only holds it.", name=name)
            return Explanation(
                what, write_instead(f"textvariable={name}", f"text={name}"), place=place
            )
    return None


def option_as_attribute(program: Program, option: str) -> Explanation | None:
    place = program.find(rf"(?<!self)\.{option} *=(?!=)")
    what = Message("Setting an attribute changes nothing in a widget.")
    return place and Explanation(
        what, Message("Write it like this: {code}", code=f"config({option}=…)"), place=place
    )


SYMPTOMS = {
    each.__name__: each
    for each in (
        handler_was_called,
        key_without_brackets,
        never_placed,
        keys_without_focus,
        file_without_keyword,
        variable_as_text,
        option_as_attribute,
    )
}
