"""What a sandbox is started from. The snapshot of a started Python is kept in the user's cache."""

import hashlib
import shutil
import time
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import platformdirs

from quarters.core.built import BUILT
from quarters.core.disk import write_file
from quarters.core.library_table import WARM_UPS
from quarters.core.messages import InputError
from quarters.core.parts import PARTS
from quarters.hosts.browser.site_files import CORE, fingerprint, zip_of
from quarters.project.decoding import skim
from quarters.project.project import Project
from quarters.project.runners import modules_needed

SCRIPT = BUILT / "sandbox" / "main.js"
KEPT_FOR = 7 * 86_400  # seconds since it was made
_PYODIDE = {"wasm": "pyodide.asm.wasm", "library": "python_stdlib.zip"}
_IMPORTS = ("asyncio", "quarters.browser_api.game_server", "quarters.explain.report")
_read = lru_cache(len(_PYODIDE) + 1)(Path.read_bytes)  # the next submission needs the same


@cache
def _release() -> str:
    return hashlib.sha256(fingerprint() + SCRIPT.read_bytes()).hexdigest()[:16]


class Boot:
    """The first message to a sandbox for this program. It holds nothing of the program itself."""

    def __init__(self, project: Project) -> None:
        sources = (skim(data) for name, data in project.files.items() if name.endswith(".py"))
        modules = modules_needed(sources)
        self._needs = [name for name in WARM_UPS if name in modules]
        folder = platformdirs.user_cache_path("quarters", appauthor=False) / "sandbox"
        self.deno_cache = folder / f"{_release()}.deno"  # for the compiled script
        self._path = folder / "-".join([_release(), *self._needs])

    def message(self) -> tuple[dict[str, Any], dict[str, bytes]]:
        """Its header and its files."""
        files = {name: _read(BUILT / "site" / "pyodide" / file) for name, file in _PYODIDE.items()}
        with suppress(OSError):
            return {"zips": []}, {**files, "snapshot": _read(self._path)}
        zips = [CORE, "checking", *(need for need in self._needs if need in PARTS)]
        header = {"zips": zips, "needs": self._needs, "imports": _IMPORTS}
        return header, {**files, **{name: zip_of(name) for name in zips}}

    def keep(self, snapshot: bytes) -> None:
        """Without a cache, each start only takes longer."""
        with suppress(OSError, InputError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self._path, snapshot)
            for old in filter(_is_stale, self._path.parent.iterdir()):
                shutil.rmtree(old) if old.is_dir() else old.unlink()

    def drop(self) -> bool:
        """Whether there was a snapshot, which may be why the start has failed."""
        _read.cache_clear()
        with suppress(OSError):
            self._path.unlink()
            return True
        return False


def _is_stale(path: Path) -> bool:
    is_other = not path.name.startswith((_release(), "."))
    return is_other and path.stat().st_mtime < time.time() - KEPT_FOR
