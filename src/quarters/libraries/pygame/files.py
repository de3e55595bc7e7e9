"""pygame takes a file as a name, a path or an open file."""

import os
from typing import Any

from quarters.libraries.assets import read_asset


def name_of(file: Any) -> str:
    return os.fsdecode(file) if isinstance(file, str | bytes | os.PathLike) else "the file"


def bytes_of(file: Any) -> bytes:
    return bytes(file.read()) if hasattr(file, "read") else read_asset(os.fsdecode(file))
