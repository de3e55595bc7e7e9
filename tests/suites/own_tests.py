"""pygame-ce's own tests, which its wheel carries, on our pygame."""

import json
import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path

import quarters

THEIRS = Path(find_spec("pygame").origin).parent / "tests"
DRIVER = Path(__file__).parents[1] / "oracles" / "pygame_programs" / "own_tests.py"


def faults(module):
    """For each test of MODULE_test.py that does not skip itself: its traceback, or ""."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(DRIVER, Path(folder, "main.py"))
        Path(folder, "job.json").write_text(json.dumps([str(THEIRS / f"{module}_test.py"), [""]]))
        with quarters.start(folder, python=3, timeout=300) as game:
            game.wait(3600)
            lines = game.output.splitlines()
    return dict(json.loads(line) for line in lines if line.startswith('["'))
