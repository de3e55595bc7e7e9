"""The page's table of calls, web/src/base/protocol/calls.ts, against the Python that answers."""

import re

from rig import ROOT

TABLE = (ROOT / "web/src/base/protocol/calls.ts").read_text("utf-8")
CALLS = set(re.findall(r'^  \w+ = "(\w+)\.(\w+)",$', TABLE, re.MULTILINE))
# These modules can be imported only in Pyodide.
SOURCES = {
    path.stem: path.read_text("utf-8") for path in ROOT.glob("src/quarters/browser_api/*.py")
}


def test_the_page_has_a_call_for_each_function_that_takes_one_and_no_other():
    offered = {
        (module, name)
        for module, source in SOURCES.items()
        for name in re.findall(r"^def (\w+)\(description: str, parts\b", source, re.MULTILINE)
    }
    assert ("live_run", "play") in offered
    assert offered == CALLS


def test_python_reads_only_details_that_the_table_names():
    source = "".join(SOURCES[module] for module, _ in CALLS)
    read = set(re.findall(r'details(?:\[|\.get\()"(\w+)"', source))
    assert "goal" in read
    assert read <= set(re.findall(r"(\w+)\??:", TABLE))
