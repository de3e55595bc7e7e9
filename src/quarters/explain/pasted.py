"""Code that was damaged on its way from a page, a document or an input method."""

import html
import re

from quarters.core.messages import Message
from quarters.explain import repairs
from quarters.explain.failure import Explanation, Failure, Rules, write_instead
from quarters.explain.program import File, Place
from quarters.loader.compiling import parse
from quarters.project.tidying import LOOKALIKES

rules = Rules()


def repair_of(file: File) -> dict[int, str] | None:
    """The lines that change, if the repairs take the file past its first error."""
    text = repairs.repaired(file.text)
    if text == file.text or _first_error(file, text) <= _first_error(file, file.text):
        return None
    pairs = enumerate(zip(file.lines, text.split("\n"), strict=True), 1)
    return {number: new for number, (old, new) in pairs if new != old}


def _first_error(file: File, text: str) -> float:
    try:
        parse(text, file.name, file.dialect)
    except SyntaxError as error:
        return error.lineno or 1
    except (ValueError, RecursionError, MemoryError):
        return 0
    return float("inf")


@rules.on(SyntaxError)
def _line_numbers(failure: Failure) -> Explanation | None:
    file = failure.places[0].file
    if repairs.without_numbers(file.text) == file.text:
        return None
    return Explanation(
        Message("The line numbers were pasted along with the code."),
        Message("Delete the number at the start of each line, and keep the indentation."),
        mark=re.findall(r"^\s*(\d*)", failure.places[0].text)[0],
    )


@rules.on(SyntaxError)
def _prompts(failure: Failure) -> Explanation | None:
    if not failure.places[0].text.lstrip().startswith(">>>"):
        return None
    return Explanation(
        Message("The signs >>> are Python's console asking for a line. They are not code."),
        Message("Delete the >>> and ... at the start of each line, and the console's answers."),
        mark=">>>",
    )


@rules.on(SyntaxError)
def _entities(failure: Failure) -> Explanation | None:
    place = failure.places[0]
    found = repairs.ENTITY.search(place.file.code.split("\n")[place.line - 1])
    if not found:
        return None
    return Explanation(
        Message("{sign} is how a web page stores a sign. It is not Python.", sign=found[0]),
        write_instead(html.unescape(found[0]), found[0]),
        mark=found[0],
    )


@rules.on(SyntaxError)
def _lookalikes(failure: Failure) -> Explanation | None:
    file, line = failure.places[0]
    code = file.code.split("\n")
    # A bracket that is closed by its lookalike is missed only further on, or where it opened.
    is_exact = "invalid character" in failure.text
    for number in (line,) if is_exact else (line, *range(1, len(code) + 1)):
        text = file.lines[number - 1] if code[number - 1].count('"') % 2 else code[number - 1]
        if sign := next((sign for sign in text if sign in LOOKALIKES), None):
            return _lookalike(sign, Place(file, number))
    return None


def _lookalike(sign: str, place: Place) -> Explanation:
    plain = LOOKALIKES[sign]
    if plain in "\"'" and sign < "\u3000":
        what = Message("{sign} is a curly quote, and Python knows only straight ones.", sign=sign)
        advice = Message(
            "Word processors and web pages bend quotes. Type {plain} in its place.", plain=plain
        )
    elif sign > "\u3000":
        what = Message("{sign} is full-width punctuation, which Python cannot read.", sign=sign)
        advice = Message(
            "Switch the input method to English, and type {plain} in its place.", plain=plain
        )
    else:
        what = Message("{sign} only looks like one of Python's signs.", sign=sign)
        advice = write_instead(plain, sign)
    return Explanation(what, advice, sign, place)


@rules.on(IndentationError)
def _all_indented(failure: Failure) -> Explanation | None:
    text = failure.places[0].file.text
    if repairs.dedented(text) == text or "\n" not in text.strip():
        return None
    return Explanation(
        Message("The whole program is indented."),
        Message("That often comes from pasting. Select all lines and press Shift-Tab."),
    )


@rules.on(SyntaxError)
def _lost_indentation(failure: Failure) -> Explanation | None:
    file, line = failure.places[0]
    statements = repairs.statements_of(file.text)
    headers = [each for each in statements[:-1] if each.opens]
    if len(headers) < 2 or any(each.indent for each in statements) or line <= headers[0].line:
        return None
    return Explanation(
        Message("This program has lost its indentation."),
        Message(
            "That happens when code is copied from some pages. Copy it again from its source, or "
            "indent the lines that belong to each def, if, for and while by four spaces."
        ),
        mark="",
    )
