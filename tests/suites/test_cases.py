"""The small programs of ../shared/cases, each held to the comments that it starts with."""

import re

import pytest

from rig import SHARED
from rig.command import quarters


def stated(path, name):
    text = path.read_text("gbk" if "gbk" in path.stem else "utf-8")
    return re.findall(rf"(?m)^# {name}: ?(.*)$", text)


CASES = sorted((SHARED / "cases").glob("*.py"))


@pytest.mark.skipif(not CASES, reason="../shared/cases is not beside this checkout")
@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_gives_what_its_header_states(path):
    result = quarters("run", path, "--headless", "--seconds", 3, "--lang", "en")
    assert result.stdout.splitlines() == stated(path, "prints"), result.stderr
    assert result.returncode == int(*stated(path, "exit")), result.stderr
    for text in stated(path, "says"):
        assert text.lower() in result.stderr.lower()
    assert stated(path, "says") or "Hint" not in result.stderr
