"""Writes docs/compatibility.md. Run it with .venv's Python, after scripts/check.py."""

import sys
from importlib import import_module
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent / "tests")
sys.exit(import_module("suites.compatibility").main())
