"""A diagram, written anew from its SVG file. It becomes part of the page, so it may only draw."""

import re
from html import escape
from xml.parsers import expat

from quarters.core.messages import InputError, Message
from quarters.course.folder import Place, unreadable
from quarters.course.translation import Translator

_ELEMENTS = re.compile("svg|g|path|rect|circle|ellipse|line|polyline|polygon|text|tspan")
_ATTRIBUTES = re.compile(
    "viewBox|width|height|[cdr]?[xy]|[xy][12]|r|d|points|transform|color|opacity|text-anchor"
    "|dominant-baseline|(fill|stroke|font)(-[a-z]+)?|translate|xmlns"
)
_FUNCTIONS = re.compile("var|rgba?|hsla?|translate|rotate|scale|matrix")


def diagram(name: str, text: str, alternative: str, translator: Translator) -> str:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parts: list[str] = []
    translates = [True]  # for each open element; translate="no" marks numbers and code

    def here() -> Place:
        return Place(name=name, line=parser.CurrentLineNumber)

    def refuse(what: str) -> None:
        raise InputError(
            Message(
                "{name}, line {line}: A diagram may hold only plain shapes and text, not {what}. "
                "Remove that, or save the picture as a PNG.",
                what=what,
                **here(),
            )
        )

    def start(element: str, attributes: dict[str, str]) -> None:
        if not _ELEMENTS.fullmatch(element) or (element == "svg") == bool(parts):
            refuse(f"<{element}>")
        for key, value in attributes.items():
            calls = re.findall(r"(\w*)\s*\(", value)
            if not _ATTRIBUTES.fullmatch(key) or not all(map(_FUNCTIONS.fullmatch, calls)):
                refuse(f'{key}="{value}"')
        translates.append(translates[-1] and attributes.get("translate") != "no")
        if not parts:
            attributes |= {"role": "img", "aria-label": alternative}
        written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
        parts.append(f"<{element}{written}>")

    def end(element: str) -> None:
        translates.pop()
        parts.append(f"</{element}>")

    def label(data: str) -> None:
        if words := data.strip():
            shown = translator.words(words, here()) if translates[-1] else words
            parts.append(escape(data.replace(words, shown)))

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = label
    parser.StartDoctypeDeclHandler = lambda *details: refuse("<!DOCTYPE>")
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise unreadable(name, expat.ErrorString(error.code), error.lineno) from error
    return "".join(parts)
