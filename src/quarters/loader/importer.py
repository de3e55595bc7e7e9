"""The program's own module table and `__import__`.

Three kinds of module live in the table, fresh for each run: the program's files, our libraries and
our stand-ins for parts of the standard library. Everything else is imported as usual.
"""

import builtins
import importlib
import importlib.machinery
import importlib.util
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

Namespace = Mapping[str, Any] | None


@cache
def _library_code(name: str) -> tuple[CodeType, bool] | None:
    spec = _find_spec(name)
    if spec is None:
        return None
    return spec.loader.get_code(name), spec.submodule_search_locations is not None  # type: ignore[union-attr]


def _find_spec(name: str) -> importlib.machinery.ModuleSpec | None:
    """Like importlib's, but without running the parent packages."""
    parent = name.rpartition(".")[0]
    outer = _find_spec(parent) if "." in parent else importlib.util.find_spec(parent)
    if outer is None or outer.submodule_search_locations is None:
        return None
    return importlib.machinery.PathFinder.find_spec(name, outer.submodule_search_locations)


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
        self.run(name, module, code)
        module.__class__ = vars(module).get("__module_class__", ModuleType)
        return module


class ProgramImporter(_Table):
    def __init__(
        self,
        libraries: Libraries,
        covered: Mapping[str, str],
        compile_file: Callable[[Path], CodeType],
        folder: Path,
    ) -> None:
        """`covered` maps a top-level name to its module within the libraries' package."""
        super().__init__()
        self._libraries = libraries
        self._covered = covered
        self._compile_file = compile_file
        self.path = [str(folder)]
        self.renamed: Mapping[str, str] = {}
        self.refused: Mapping[str, str] = {}
        self.on_module: Callable[[ModuleType], None] = lambda module: None

    def owns(self, name: str) -> bool:
        top = name.partition(".")[0]
        if top in self.modules or top in self._covered:
            return True
        return top in self.renamed or top in self.refused or self._locate(top) is not None

    def create(self, name: str) -> ModuleType:
        top, dot, rest = name.partition(".")
        if top in self._covered:
            ours = f"{self._libraries.package}.{self._covered[top]}{dot}{rest}"
            if self._libraries.has(ours):
                return self._libraries.load(ours)
            if top in sys.stdlib_module_names:
                return importlib.import_module(name)  # such as os.path
            raise ModuleNotFoundError(f"Quarters does not have {name}.", name=name)
        path = self._locate(name)
        if path is None:
            if name in self.renamed:
                return self.load(self.renamed[name])
            reason = self.refused.get(name, f"No module named {name!r}")
            raise ModuleNotFoundError(reason, name=name)
        module = ModuleType(name)
        module.__package__ = name.rpartition(".")[0]
        if path.is_dir():
            module.__path__, module.__package__ = [str(path)], name
            path = path / "__init__.py"
        self.on_module(module)
        if not path.is_file():
            return module
        module.__file__ = str(path)
        return self.run(name, module, self._compile_file(path))

    def _locate(self, name: str) -> Path | None:
        parent, _, child = name.rpartition(".")
        if not parent and child in sys.builtin_module_names:
            return None
        places = getattr(self.modules[parent], "__path__", []) if parent else self.path
        for place in map(Path, places):
            if (place / child / "__init__.py").is_file():
                return place.absolute() / child
            if (place / f"{child}.py").is_file():
                return place.absolute() / f"{child}.py"
            # A plain folder, which may hold pictures, never hides an installed package.
            if (place / child).is_dir() and (parent or not importlib.util.find_spec(child)):
                return place.absolute() / child
        return None
