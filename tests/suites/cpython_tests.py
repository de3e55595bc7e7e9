"""Runs CPython's own tests of threading, queue and asyncio as programs on Quarters.

They come from the running Python's `test` package. `python scripts/cpython_tests.py` writes the
results, from which docs/compatibility.md is made.
"""

import json
import re
import sys
import sysconfig
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

from quarters.core.settings import Settings
from quarters.drivers.game import Game, ProgramError
from quarters.project.project import Project

LIBRARY = Path(sysconfig.get_path("stdlib"))
RESULTS = Path(__file__).with_name("cpython-tests.json")
# asyncio's other tests are of sockets, pipes, processes and its own loops.
_OF_ASYNCIO = "futures locks queues runners taskgroups tasks timeouts waitfor"
MODULES = {
    "threading": ["test_threading"],
    "queue": ["test_queue"],
    "asyncio": [f"test_asyncio.test_{name}" for name in _OF_ASYNCIO.split()],
}
_PROCESSES = "assert_python|subprocess|Popen|fork|subinterp|_testcapi|script_helper"
_INSIDES = "SetAsyncExc|_current_frames|[sg]ettrace|[sg]etprofile|tracing|stack_size"
UNFIT = (
    f"{_PROCESSES}|{_INSIDES}|raise_signal"  # in a test's source; it would reach our own process
)
# The first pattern that is found in a test's name or its failure gives the reason.
REASONS = {
    "It is skipped on this Python, or is for the module's half in C.": r"^skipped",
    "It needs a real process, a fork or a second interpreter.": _PROCESSES,
    "It needs signals, or Ctrl-C.": "(?i)signal|interrupt",
    "It reads an error's report or a warning, which Quarters words and shows in its own way.": (
        "(?i)excepthook|print_exception|unraisable|logger|log_|warn|logs|stderr|never_retrieved"
    ),
    "It looks into the interpreter's real threads.": _INSIDES,
}
DRIVER = """
import asyncio, inspect, re, sys, threading, unittest, async_case
unittest.IsolatedAsyncioTestCase = async_case.IsolatedAsyncioTestCase
from test.{module} import __name__ as name
def each(suite):
    for part in suite:
        yield from each(part) if isinstance(part, unittest.TestSuite) else [part]
tests = list(each(unittest.defaultTestLoader.loadTestsFromModule(sys.modules[name])))
names, results = [test.id() for test in tests], []
for test in tests[{first}:]:
    if found := re.search({unfit!r}, inspect.getsource(getattr(test, test._testMethodName))):
        results.append(found[0])
        continue
    result = unittest.TestResult()
    unittest.TestSuite([test]).run(result)
    faults = [text for _, text in result.errors + result.failures]
    results.append("skipped" if result.skipped else "".join(faults))
"""


def is_installed():
    return (LIBRARY / "test" / "test_queue.py").is_file()


def files():
    top = LIBRARY / "test"
    wanted = [top / "__init__.py", top / "lock_tests.py", *top.glob("support/*.py")]
    wanted += [*top.glob("test_asyncio/*.py"), top / "test_threading.py", top / "test_queue.py"]
    wanted += top.glob("certdata/*.pem")  # a helper looks for them, though none is used
    found = {path.relative_to(LIBRARY).as_posix(): path.read_bytes() for path in wanted}
    own = (LIBRARY / "unittest" / "async_case.py").read_bytes()
    return {**found, "async_case.py": own.replace(b"from .case", b"from unittest.case")}


def results_of(module):
    """Each test's failure, which is empty if it passed. One that ends its run costs only itself."""
    names, results = [None], []
    while len(results) < len(names):
        source = DRIVER.format(module=module, first=len(results), unfit=UNFIT)
        project = Project("main.py", {**files(), "main.py": source.encode()})
        with Game(project, Settings(python=3), timeout=60) as game:
            ending = "It never ends."
            try:
                game.wait(3600)
            except (ProgramError, KeyboardInterrupt) as error:
                ending = repr(error)
            assert game.eval("'names' in globals()"), f"{module}: {ending}"
            names, done = game.eval("names, results")
        results += done
        with suppress(IndexError):
            results.append(f"{names[len(results)]} {ending}")
    return dict(zip(names, results, strict=True))


def reason_for(name, failure):
    text = f"{failure} {name}"
    known = (reason for reason, pattern in REASONS.items() if re.search(pattern, text))
    return next(known, "Other differences.")


def main():
    summary = {}
    with ProcessPoolExecutor(2) as pool:
        for title, modules in MODULES.items():
            results = {k: v for each in pool.map(results_of, modules) for k, v in each.items()}
            failed = {name: reason_for(name, text) for name, text in results.items() if text}
            summary[title] = {"tests": len(results), "not passed": dict(Counter(failed.values()))}
            for name in [name for name, reason in failed.items() if reason not in REASONS]:
                print(name, results[name].strip().splitlines()[-1][:200])
    version = sys.version.split()[0]
    RESULTS.write_text(json.dumps({"python": version, "modules": summary}, indent=1) + "\n")
