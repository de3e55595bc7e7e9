"""The program's own module table and `__import__`.

Four kinds of module live in the table, fresh for each run: the program's files, our libraries, our
stand-ins for parts of the standard library, and installed packages that use one of our libraries.
Everything else is imported as usual.
"""

import builtins
import importlib
import importlib.machinery
import importlib.util
import sys
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from quarters.core.messages import Message
from quarters.core.program_files.finding import folders_above
from quarters.core.program_files.view import actual, using
from quarters.project.installed import LIBRARIES, is_installed, package_for_games

Namespace = Mapping[str, Any] | None


@cache
def _library_code(name: str) -> tuple[CodeType, bool] | None:
    spec = _find_spec(name)
    if spec is None:
        return None
    return spec.loader.get_code(name), spec.submodule_search_locations is not None  # type: ignore[union-attr]


@cache
def _find_spec(name: str) -> importlib.machinery.ModuleSpec | None:
    """Like importlib's, but without running the parent packages."""
    parent = name.rpartition(".")[0]
    outer = _find_spec(parent) if "." in parent else importlib.util.find_spec(parent)
    if outer is None or outer.submodule_search_locations is None:
        return None
    return importlib.machinery.PathFinder.find_spec(name, outer.submodule_search_locations)


def _as_stored(module: str, folder: Path) -> str:
    """A file's name may keep its accents apart from their letters, as Python's names never do."""
    stems = [] if module.isascii() else [path.stem for path in folder.glob("*")]
    return next((stem for stem in stems if unicodedata.normalize("NFKC", stem) == module), module)


class _FileLoader(importlib.machinery.SourceFileLoader):
    """A module's `__loader__`, by which pkgutil and importlib.resources read a package's files."""

    def get_source(self, fullname: str) -> None:
        """A traceback must not decode the file as Python would: it may be in any code page."""


def _set_spec(module: ModuleType) -> None:
    """Gives a new module the `__spec__` and `__loader__` that go with its name, file and path."""
    name, file = module.__name__, vars(module).get("__file__")
    module.__loader__ = _FileLoader(name, file) if file else None
    module.__spec__ = spec = importlib.machinery.ModuleSpec(name, module.__loader__, origin=file)
    spec.has_location = bool(file)
    spec.submodule_search_locations = vars(module).get("__path__")


class _Table:
    """Python's import statement over a table of modules other than sys.modules."""

    def __init__(self) -> None:
        self.modules = {"builtins": ModuleType("builtins")}
        self.builtins = vars(self.modules["builtins"])
        self.builtins.update(vars(builtins), __import__=self.import_statement)

    def owns(self, name: str) -> bool:
        raise NotImplementedError

    def create(self, name: str) -> ModuleType:
        raise NotImplementedError

    def load(self, name: str) -> ModuleType:
        if name not in self.modules:
            if not self.owns(name):
                return importlib.import_module(name)
            parent, _, child = name.rpartition(".")
            package = self.load(parent) if parent and self.owns(parent) else None
            if name not in self.modules:
                self.modules[name] = self.create(name)
                if package and child not in vars(package):
                    setattr(package, child, self.modules[name])
        return self.modules[name]

    def import_statement(
        self,
        name: str,
        globals: Namespace = None,
        locals: Namespace = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            name = importlib.util.resolve_name(
                "." * level + name, (globals or {}).get("__package__")
            )
        if name not in self.modules and not self.owns(name):
            return builtins.__import__(name, globals, locals, fromlist or ())
        module = self.load(name)
        if not fromlist:
            return self.load(name.partition(".")[0])
        if hasattr(module, "__path__"):
            for child in getattr(module, "__all__", ()) if "*" in fromlist else fromlist:
                if not hasattr(module, child):
                    self._load_if_there(f"{name}.{child}")
        return module

    def _load_if_there(self, name: str) -> None:
        try:
            self.load(name)
        except ModuleNotFoundError as error:
            if error.name != name:
                raise

    def run(self, name: str, module: ModuleType, code: CodeType) -> ModuleType:
        module.__dict__["__builtins__"] = self.builtins
        self.modules[name] = module  # before it runs, for circular imports
        try:
            exec(code, module.__dict__)
        except BaseException:
            del self.modules[name]
            raise
        return module


class Libraries(_Table):
    """Our library modules, run anew for one run, so that they keep state as the originals do."""

    def __init__(self, package: str) -> None:
        super().__init__()
        self.package = package

    def provide(self, name: str, **values: object) -> None:
        module = self.modules[f"{self.package}.{name}"] = ModuleType(f"{self.package}.{name}")
        vars(module).update(values)

    def owns(self, name: str) -> bool:
        return name == self.package or name.startswith(self.package + ".")

    def has(self, name: str) -> bool:
        return _library_code(name) is not None

    def create(self, name: str) -> ModuleType:
        found = _library_code(name)
        if found is None:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        code, is_package = found
        module = ModuleType(name.removeprefix(self.package + "."))  # as errors should name it
        module.__file__ = code.co_filename
        module.__package__ = name if is_package else name.rpartition(".")[0]
        if is_package:
            module.__path__ = []
        _set_spec(module)
        self.run(name, module, code)
        module.__class__ = vars(module).get("__module_class__", ModuleType)
        return module


class ProgramImporter(_Table):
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
                return self._libraries.load(ours)
            module: ModuleType
            # A library may have submodules that are no files of its own.
            if made := vars(self.modules[top]).get("__submodule__", lambda name: None)(name):
                module, code = made
                _set_spec(module)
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

    def _from_file(self, name: str, path: Path) -> ModuleType:
        module = ModuleType(name)
        module.__package__ = name.rpartition(".")[0]
        if path.is_dir():
            module.__path__, module.__package__ = [str(path)], name
            path = path / "__init__.py"
        if has_code := path.is_file():
            module.__file__ = str(path)
        _set_spec(module)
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
        """A program's own numeric.py is meant. Its own turtle.py is a mishap."""
        is_minor = name not in sys.stdlib_module_names and name not in LIBRARIES
        return is_minor and any((each / f"{name}.py").is_file() for each in self._own_folders)

    def _why_not(self, name: str) -> str:
        if name in self.refused:
            return self.refused[name].text(self.language)
        if "." in name:
            return f"No module named {name!r}"
        if sys.platform == "emscripten":
            advice = Message(
                "The browser has only the program's own files and Python's standard library. "
                "If {name} is a package, install it on a computer and use: quarters run",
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
        places = getattr(self.modules[parent], "__path__", []) if parent else self.path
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
