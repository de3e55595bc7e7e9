"""pygame-ce's own tests, which its wheel carries, on our pygame."""

import json
import re
import shutil
import tempfile
from pathlib import Path

import quarters
from suites.of_pygame import PYGAME

DRIVER = Path(__file__).with_name("own_tests_driver.py")


def faults(module):
    """For each test of MODULE_test.py that does not skip itself: its traceback, or ""."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(DRIVER, Path(folder, "main.py"))
        Path(folder, "job.json").write_text(json.dumps(str(PYGAME / "tests" / f"{module}_test.py")))
        with quarters.start(folder, python=3, timeout=300) as game:
            game.wait(3600)
            lines = game.output.splitlines()
    return dict(json.loads(line) for line in lines if line.startswith('["'))


def reason_for(test, facts):
    """Why a test fails, from the compatibility.toml of pygame."""
    reasons = [reason for pattern, reason in facts["reasons"].items() if re.search(pattern, test)]
    assert reasons, f"{test} fails, and no reason is given."
    return reasons[0]
