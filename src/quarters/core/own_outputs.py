"""Remembers, for this account, the exact files that Quarters has written.

A table that is still as it was written may be replaced, and a recording that was made here may be
replayed outside the sandbox. Only checksums are kept.
"""

import hashlib
from contextlib import suppress
from pathlib import Path


def _mark_for(kind: str, data: bytes) -> Path:
    import platformdirs

    folder = platformdirs.user_data_path("quarters", appauthor=False) / "written" / kind
    return folder / hashlib.sha256(data).hexdigest()


def note_as_own(kind: str, data: bytes) -> None:
    """Where nothing can be noted, the file counts as someone else's, which is the safe side."""
    with suppress(ImportError, OSError):
        mark = _mark_for(kind, data)
        mark.parent.mkdir(parents=True, exist_ok=True)
        mark.touch()


def is_own(kind: str, data: bytes) -> bool:
    return _mark_for(kind, data).is_file()
