"""The program's own module table and `__import__`.

Four kinds of module live in the table, fresh for each run: the program's files, our libraries, our
stand-ins for parts of the standard library, and installed packages that use one of our libraries.
Everything else is imported as usual.
"""

import importlib
import importlib.machinery
import importlib.util
import sys
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from quarters.core.messages import Message
from quarters.core.program_files.finding import folders_above
from quarters.core.program_files.view import actual, using
from quarters.loader.tables import Libraries, Namespace, Table, set_spec
from quarters.project.installed import EVERYDAY_NAMES, is_installed, is_meant, package_for_games


def _as_stored(module: str, folder: Path) -> str:
    """A file's name may keep its accents apart from their letters, as Python's names never do."""
    stems = [] if module.isascii() else [path.stem for path in folder.glob("*")]
    return next((stem for stem in stems if unicodedata.normalize("NFKC", stem) == module), module)


class ProgramImporter(Table):
    """Answers the program's imports with its own files, our libraries or Python's modules.

    Each run has one. Its `builtins` become those of the program.
    """

    def __init__(
        self,
        libraries: Libraries,
        covered: Mapping[str, str],
        compile_file: Callable[[Path], CodeType],
        folder: Path,
        entry: str,
    ) -> None:
        """`covered` maps a top-level name to its module within the libraries' package."""
        super().__init__()
        self._libraries = libraries
        self._covered = covered
        self._compile_file = compile_file
        self._folder = folder
        self._usual: set[str] = set()
        self._entry = folder / entry
        self._own_folders = list(dict.fromkeys((folder, self._entry.parent)))
        self.path = list(map(str, self._own_folders))
        self.packages: list[str] = []  # where the program's wheels are unpacked
        self.renamed: Mapping[str, str] = {}
        self.refused: Mapping[str, Message] = {}
        self.language = "en"
        self.on_module: Callable[[ModuleType], None] = lambda module: None
        self.on_usual_module: Callable[[str], None] = lambda name: None

    def import_statement(
        self,
        name: str,
        globals: Namespace = None,
        locals: Namespace = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if name not in self.modules and not level and (path := self._namesake(name, fromlist)):
            self._from_file(name, path)
        return super().import_statement(name, globals, locals, fromlist, level)

    def owns(self, name: str) -> bool:
        top = name.partition(".")[0]
        if top in self.modules or top in self._covered:
            return True
        if top not in self._usual:
            # A module that is nowhere counts as ours, so that the error does.
            if (
                top in self.renamed
                or top in self.refused
                or not is_installed(top)
                or self._locate(top)
            ):
                return True
            self._usual.add(top)
            self.on_usual_module(top)
        return False

    def create(self, name: str) -> ModuleType:
        top, dot, rest = name.partition(".")
        parent, _, child = name.rpartition(".")
        if top in self._covered and not self._is_outranked(top):
            ours = f"{self._libraries.package}.{self._covered[top]}{dot}{rest}"
            if self._libraries.has(ours):
                library = self._libraries.load(ours)
                if module_for := vars(library).get("__module_for__"):
                    return module_for(name)  # type: ignore[no-any-return]
                return vars(library).get("__instead__", library)  # type: ignore[no-any-return]
            if load := vars(self.modules[top]).get("__load_submodule__"):
                return load(name)  # type: ignore[no-any-return]
            module: ModuleType
            # A library may have submodules that are no files of its own.
            if made := vars(self.modules[top]).get("__submodule__", lambda name: None)(name):
                module, code = made
                set_spec(module)
                return self.run(name, module, code) if code else module
            if isinstance(inner := vars(self.modules[parent]).get(child), ModuleType):
                return inner
            if top in sys.stdlib_module_names:
                return importlib.import_module(name)  # such as importlib.util
            raise ModuleNotFoundError(f"Quarters does not have {name}.", name=name)
        path = self._locate(name)
        if path is None:
            if name in self.renamed:
                return self.load(self.renamed[name])
            raise ModuleNotFoundError(self._why_not(name), name=name)
        return self._from_file(name, path)

    def run_file(self, path: Path, namespace: dict[str, Any]) -> None:
        """As `exec` would, but on our libraries."""
        namespace["__builtins__"] = self.builtins
        exec(self._compile_file(path), namespace)

    def file_of(self, name: str) -> Path | None:
        """Of one of the program's own modules or packages, without running it."""
        if parent := name.rpartition(".")[0]:
            self.load(parent)
        return self._locate(name)

    def _from_file(self, name: str, path: Path) -> ModuleType:
        module = ModuleType(name)
        module.__package__ = name.rpartition(".")[0]
        if path.is_dir():
            module.__path__, module.__package__ = [str(path)], name
            path = path / "__init__.py"
        if has_code := path.is_file():
            module.__file__ = str(path)
        set_spec(module)
        self.on_module(module)
        return self.run(name, module, self._compile_file(path)) if has_code else module

    def _namesake(self, name: str, fromlist: Sequence[str] | None) -> Path | None:
        """For game/play.py, `game` is game/game.py, unless it takes a module from the folder."""
        if self._entry.parent == self._folder or name in self._covered:
            return None
        path, folder = self._entry.with_name(f"{name}.py"), self._folder / name
        inner = (f"{each}.py" for each in ("__init__", *(fromlist or ())))
        with using(None):
            is_plain = folder.is_dir() and not any((folder / each).is_file() for each in inner)
            return path if is_plain and path != self._entry and path.is_file() else None

    def _is_outranked(self, name: str) -> bool:
        if name in EVERYDAY_NAMES and any(any(at.glob(f"{name}/*.py")) for at in self._own_folders):
            return True
        files = (each / f"{name}.py" for each in self._own_folders)
        return any(path.is_file() and is_meant(name, path.read_bytes()) for path in files)

    def _why_not(self, name: str) -> str:
        if name in self.refused:
            return self.refused[name].text(self.language)
        if "." in name:
            return f"No module named {name!r}"
        if sys.platform == "emscripten":
            advice = Message(
                "If {name} is a package in pure Python, add its wheel (a .whl file) to the "
                "project. Otherwise install it on a computer and use: quarters run",
                name=name,
            )
        else:
            advice = Message(
                "Put {name}.py beside the program, or install the package with pip.", name=name
            )
        return f"No module named {name!r}. {advice.text(self.language)}"

    def _locate(self, name: str) -> Path | None:
        parent, _, child = name.rpartition(".")
        if not parent and child in sys.builtin_module_names:
            return None
        inner = getattr(self.modules.get(parent), "__path__", [])
        places = inner if parent else [*self.path, *self.packages]
        folders = [Path(actual(place)) for place in places]
        with using(None):  # a module's __file__ must be where it really is
            found = self._search(folders, child, bool(parent))
        if found:
            return found
        if not parent and is_installed(child):
            return package_for_games(child)
        # Editors put the project's root on the path.
        return None if parent else self._search(folders_above(self._folder), child, False)

    def _search(self, places: Iterable[Path], child: str, is_inner: bool) -> Path | None:
        for place in places:
            child = _as_stored(child, place)
            if (place / child / "__init__.py").is_file():
                return place.absolute() / child
            if (place / f"{child}.py").is_file():
                return place.absolute() / f"{child}.py"
            # A plain folder, which may hold pictures, never hides an installed package.
            if (place / child).is_dir() and (is_inner or not is_installed(child)):
                return place.absolute() / child
        return None
