"""Every sentence that Python or the page says is in every catalogue, and nothing else is."""

import ast
import re
import string

import pytest
from babel.messages.pofile import read_po

from quarters.checking.exercise import BUILT_IN, open_exercise
from quarters.core.messages import LANGUAGES
from rig import ROOT

SOURCE = ROOT / "src" / "quarters"


def sentences():
    """By the folder of the catalogues that must hold them. A library may have its own."""
    found = {folder: set() for folder in SOURCE.glob("libraries/*/locale")}
    common = set()
    for path in SOURCE.rglob("*.py"):
        parts = path.relative_to(SOURCE).parts
        own = found.get(SOURCE.joinpath(*parts[:2], "locale"), common)
        is_runtime = parts[0] not in ("_built", "content")
        for node in ast.walk(ast.parse(path.read_bytes())) if is_runtime else ():
            match node:
                case ast.Call(func=ast.Name(id="Message"), args=[ast.Constant(value=text)]):
                    own.add(text)
    for path in (ROOT / "web" / "src").rglob("*.ts"):
        common.update(re.findall(r'\bt\(\s*"([^"]+)"', path.read_text(encoding="utf-8")))
    for exercise in map(open_exercise, BUILT_IN):
        common.update(exercise.wording("en"))
        common.update(text for check in exercise.checks("en") for text in (check.title, check.hint))
    return {SOURCE / "locale": common, **{folder: own - common for folder, own in found.items()}}


def gaps(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_catalogue_is_complete_and_keeps_the_gaps(language):
    for folder, wanted in sentences().items():
        with (folder / f"{language}.po").open("rb") as file:
            catalogue = {message.id: message.string for message in read_po(file) if message.id}
        assert {english for english, text in catalogue.items() if text} == wanted
        for english, text in catalogue.items():
            assert gaps(text) == gaps(english), english
