"""What the page's worker calls. Each function gets a request as JSON, and its files as bytes."""

import importlib
from collections.abc import Iterable
from typing import Any


def call(module: str, function: str, description: str, parts: Iterable[Any]) -> None:
    """The import happens here, where Python can wait for the page to fetch what it lacks."""
    getattr(importlib.import_module(f"{__name__}.{module}"), function)(description, parts)
