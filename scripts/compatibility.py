"""Writes docs/compatibility.md. Run it with .venv's Python, after scripts/check.py."""

import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:1] = [str(ROOT / "tests"), str(ROOT)]
sys.exit(import_module("suites.compatibility").main())
