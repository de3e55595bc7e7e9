"""Makes a program notice statements that do nothing, such as a call without its brackets."""

import ast
import re
import sys
from collections.abc import Callable
from types import BuiltinFunctionType, CoroutineType, FunctionType, MethodType
from typing import Any, NamedTuple

from quarters.loader.guards import Guards, hidden_call, hidden_name


class Handler(NamedTuple):
    """Describes a library's function that takes a handler, such as turtle's `onkey`."""

    position: int  # among the arguments of the call that sets it
    parameters: str  # that it must take


HANDLERS = {
    **dict.fromkeys(("onkey", "onkeypress", "onkeyrelease", "ontimer"), Handler(0, "")),
    **dict.fromkeys(("onclick", "onscreenclick", "onrelease", "ondrag"), Handler(0, "x, y")),
    **dict.fromkeys(("set_keydown_handler", "set_keyup_handler"), Handler(0, "key")),
    **dict.fromkeys(("set_mouseclick_handler", "set_mousedrag_handler"), Handler(0, "position")),
    **dict.fromkeys(("create_timer", "add_button"), Handler(1, "")),
    **dict.fromkeys(("schedule", "schedule_once"), Handler(0, "delta_time")),
    "set_draw_handler": Handler(0, "canvas"),
    "add_input": Handler(1, "text"),
    "bind": Handler(1, "event"),
}
_TAKE_NONE_QUIETLY = {name for name in HANDLERS if name.startswith(("on", "schedule"))}
_AWAITED = ("frame", "sleep")


class NoEffectChecks(Guards):
    """Adds a check to each statement that may do nothing.

    It extends `Guards`, so that one pass over the tree does both rewrites.
    """

    def __init__(self, source: str) -> None:
        super().__init__(source)
        self._awaited = {*_AWAITED, *re.findall(r"async def (\w+)", source)}

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        self.generic_visit(node)
        match value := node.value:
            case ast.Name() | ast.Attribute():
                node.value = hidden_call("named", value, value)
            case ast.Compare(ast.Name() | ast.Attribute() | ast.Subscript(), [ast.Eq()]):
                node.value = hidden_call("compared", value, value)
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), arguments):
                if name in self._awaited:
                    node.value = hidden_call("called", value, value)
                elif name in _TAKE_NONE_QUIETLY and arguments and type(arguments[0]) is ast.Call:
                    arguments[0] = hidden_call("handler", value, arguments[0])
        return node


def no_effect_builtins(suspect: Callable[..., None]) -> dict[str, Any]:
    def tell(symptom: str) -> None:
        frame = sys._getframe(2)
        suspect(symptom, frame.f_code.co_filename, frame.f_lineno)

    def named(value: object) -> None:
        if isinstance(value, FunctionType | MethodType | BuiltinFunctionType):
            tell("not_called")

    def compared(value: object) -> None:
        tell("only_compared")

    def called(value: object) -> None:
        if type(value) is CoroutineType:
            value.close()
            tell("not_awaited")

    def handler(value: object) -> object:
        if value is None:
            tell("no_handler")
        return value

    return {hidden_name(each.__name__): each for each in (named, compared, called, handler)}
