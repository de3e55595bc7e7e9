"""Runs CPython's tests of threading, queue and asyncio on Quarters. Run it with .venv's Python."""

import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:1] = [str(ROOT / "tests"), str(ROOT)]
if __name__ == "__main__":
    sys.exit(import_module("suites.cpython_tests").main())
