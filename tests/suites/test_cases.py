"""The small programs of ../shared/cases, each held to the comments that it starts with."""

import re

import pytest

from rig import SHARED
from rig.command import quarters


def stated(path, name):
    encoding = path.stem.removeprefix("file_in_")
    text = path.read_text(
        encoding if path.parent.name == "encodings" or encoding == "gbk" else "utf-8"
    )
    return re.findall(rf"(?m)^# {name}: ?(.*)$", text)


def cases(*patterns):
    return [path for pattern in patterns for path in sorted((SHARED / "cases").glob(pattern))]


ALSO_IN_PAGE = cases("encodings/*.py", "python/*.py")
CASES = cases("*.py") + ALSO_IN_PAGE


@pytest.mark.slow
@pytest.mark.skipif(not CASES, reason="../shared/cases is not beside this checkout")
@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_gives_what_its_header_states(path):
    result = quarters("run", path, "--headless", "--seconds", 3, "--lang", "en")
    assert result.stdout.splitlines() == stated(path, "prints"), result.stderr
    assert result.returncode == int(*stated(path, "exit")), result.stderr
    for text in stated(path, "says"):
        assert text.lower() in result.stderr.lower()
    assert stated(path, "says") or "Hint" not in result.stderr


@pytest.mark.long
@pytest.mark.skipif(not CASES, reason="../shared/cases is not beside this checkout")
@pytest.mark.parametrize("path", ALSO_IN_PAGE, ids=lambda path: path.stem)
def test_a_case_holds_in_the_page(in_browser, path):
    tab = in_browser(path)
    expected = stated(path, "prints")
    tab.until(lambda: tab.output().count("\n") >= len(expected))
    assert tab.output().splitlines() == expected
