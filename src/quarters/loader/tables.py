"""Tables of modules that belong to one run, and never enter `sys.modules`."""

import builtins
import importlib
import importlib.machinery
import importlib.util
from collections.abc import Callable, Container, Mapping, Sequence
from functools import cache
from types import CodeType, ModuleType
from typing import Any

from quarters.core.sets import OrderedSet

Namespace = Mapping[str, Any] | None


@cache
def code_of(name: str) -> tuple[CodeType, bool] | None:
    """A module's code, and whether it is a package. Nothing is run."""
    spec = _find_spec(name)
    if spec is None:
        return None
    return spec.loader.get_code(name), spec.submodule_search_locations is not None  # type: ignore[union-attr]


@cache
def _find_spec(name: str) -> importlib.machinery.ModuleSpec | None:
    """Like importlib's, but without running the parent packages."""
    parent = name.rpartition(".")[0]
    if not parent:
        return importlib.util.find_spec(name)
    outer = _find_spec(parent)
    if outer is None or outer.submodule_search_locations is None:
        return None
    return importlib.machinery.PathFinder.find_spec(name, outer.submodule_search_locations)


class _FileLoader(importlib.machinery.SourceFileLoader):
    """A module's `__loader__`, by which pkgutil and importlib.resources read a package's files."""

    def get_source(self, fullname: str) -> None:
        """A traceback must not decode the file as Python would: it may be in any code page."""


def set_spec(module: ModuleType) -> None:
    """Gives a new module the `__spec__` and `__loader__` that go with its name, file and path."""
    name, file = module.__name__, vars(module).get("__file__")
    module.__loader__ = _FileLoader(name, file) if file else None
    module.__spec__ = spec = importlib.machinery.ModuleSpec(name, module.__loader__, origin=file)
    spec.has_location = bool(file)
    spec.submodule_search_locations = vars(module).get("__path__")


class Table:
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
                    self._load_if_there(module, name, child)
        return module

    def _load_if_there(self, package: ModuleType, parent: str, child: str) -> None:
        """It may still be running. Python would then look for it in sys.modules."""
        name = f"{parent}.{child}"
        try:
            vars(package).setdefault(child, self.load(name))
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


class Libraries(Table):
    """Our library modules, run anew for one run, so that they keep state as the originals do."""

    def __init__(self, package: str, used: list[str]) -> None:
        """The name of each library's folder is added to `used` when it is first run."""
        super().__init__()
        self.package, self._used = package, used

    def provide(self, name: str, **values: object) -> None:
        module = self.modules[f"{self.package}.{name}"] = ModuleType(f"{self.package}.{name}")
        vars(module).update(values)

    def owns(self, name: str) -> bool:
        return name == self.package or name.startswith(self.package + ".")

    def has(self, name: str) -> bool:
        return code_of(name) is not None

    def create(self, name: str) -> ModuleType:
        found = code_of(name)
        if found is None:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        shown = name.removeprefix(self.package + ".")  # as errors should name it
        if found[1] and "." not in shown:
            self._used.append(shown)
        module = self.run(name, _module_for(name, shown, *found), found[0])
        module.__class__ = vars(module).get("__module_class__", ModuleType)
        return module


class StandardCopies(Table):
    """Python's own modules, run anew so that they use the run's clock and threads.

    What they import is the program's where a library answers to that name, and else the real one.
    """

    def __init__(
        self, names: Container[str], covered: Container[str], load: Callable[[str], ModuleType]
    ) -> None:
        """`load` gives one of the program's modules."""
        super().__init__()
        self._names, self._covered, self._load = names, covered, load
        self.builtins["set"] = OrderedSet

    def owns(self, name: str) -> bool:
        top = name.partition(".")[0]
        return top in self._names or top in self._covered or top.removeprefix("_") in self._names

    def import_statement(
        self,
        name: str,
        globals: Namespace = None,
        locals: Namespace = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if not level and name in self._names and name not in self.modules:
            self._load(name)  # by way of the library that adapts it
        return super().import_statement(name, globals, locals, fromlist, level)

    def create(self, name: str) -> ModuleType:
        top = name.partition(".")[0]
        if top not in self._names and top in self._covered:
            return self._load(name)
        # Their halves in C, such as _asyncio, would use real threads. They can do without them.
        found = code_of(name) if top in self._names else None
        if found is None:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return self.run(name, _module_for(name, name, *found), found[0])


def _module_for(name: str, shown: str, code: CodeType, is_package: bool) -> ModuleType:
    module = ModuleType(shown)
    module.__file__ = code.co_filename
    module.__package__ = name if is_package else name.rpartition(".")[0]
    if is_package:
        module.__path__ = []
    set_spec(module)
    return module
