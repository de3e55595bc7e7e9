"""The pace that was found for a program on the desktop. It is kept in the user's own folder."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from quarters.core.disk import write_file
from quarters.core.messages import InputError
from quarters.core.program_files.view import using
from quarters.project.project import Project

VERSION = 1


def kept_pace(project: Project) -> int | None:
    with suppress(OSError, ValueError, LookupError, TypeError):
        note = json.loads(_path_for(project).read_bytes())
        return int(note["pace"]) if note["version"] == VERSION else None
    return None


def note_pace(project: Project, pace: int) -> None:
    """Without it, the next run only works the pace out again."""
    path = _path_for(project)
    with suppress(OSError, InputError), using(None):  # it is the program's turn
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, json.dumps({"version": VERSION, "pace": pace}).encode())


def _path_for(project: Project) -> Path:
    place = os.fsencode(Path(project.origin or project.name, project.entry))
    folder = platformdirs.user_data_path("quarters", appauthor=False) / "paces"
    return folder / f"{hashlib.sha256(place).hexdigest()[:32]}.json"
