"""What a lone file takes along: its modules, the files that they name, and what those name."""

import ast
import os
import posixpath
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path, PurePosixPath

from quarters.core.program_files.finding import MANIFEST
from quarters.project.file_kinds import is_asset, named_in
from quarters.project.installed import STOOD_IN_FOR, is_installed
from quarters.project.lexing import imported_by, imports_in
from quarters.project.lone_file.library_folders import in_library_folders
from quarters.project.lone_file.mentions import ANY, Mentions, mentions_in
from quarters.project.lone_file.neighbours import Named, Neighbours
from quarters.project.lone_file.statements import tree_of
from quarters.project.lone_file.string_values import GAP

PLACEHOLDER = ".keep"


class Companions:
    """Collects the files that belong to a lone program, when its project is opened."""

    def __init__(
        self,
        entry: Path,
        read: Callable[[Path], str],
        withheld: Collection[Path],
        looks_above: bool,
    ) -> None:
        self.modules: set[str] = set()  # the top-level names of all that is imported
        self._entry = entry
        self._read = read
        self._withheld = withheld
        self._near = Neighbours(entry.parent, looks_above)
        self._sources: dict[Named, str] = {}
        self._trees: dict[str, ast.Module] = {}
        self._mentions = Mentions()
        self._taken: dict[str, Path] = {}
        self._folders: set[str] = set()

    def files(self) -> Iterator[Named]:
        """The caller stops asking when there are too many."""
        near, folder = self._near, self._entry.parent
        self._read_modules()
        found = self._mentions
        near.entered = [at for text in sorted(found.working_folders) for at in near.folders(text)]
        named = [
            each
            for text in sorted(found.paths)
            for each in near.files(text, near.starts)
            if text not in found.media or is_asset(each[1])
        ]
        named += in_library_folders(near, self._sources.values())
        manifests = [(MANIFEST, path) for path in near.child(folder, MANIFEST) if path.is_file()]
        yield from self._take([*self._sources, *manifests])
        while named:
            # Where two files would get one name, the one beside the program wins.
            named.sort(key=lambda each: not each[1].is_relative_to(folder))
            new = list(self._take(each for each in named if self._is_allowed(each[1])))
            yield from new
            named = [each for data in new for each in self._named_by(data)]

    def _named_by(self, data: Named) -> Iterator[Named]:
        """A map's paths count from the map. In other JSON they may count from the program."""
        near = self._near
        for text in named_in(data[1]):
            beside = near.files(text, [data[1].parent], may_be_document=False)
            for name, path in beside or near.files(text, near.starts, may_be_document=False):
                if data[1].is_relative_to(near.folder) or is_asset(path):
                    yield self._seen_from(data, path) or name, path

    def _seen_from(self, other: Named, path: Path) -> str | None:
        """The name that keeps a file where it is from the other's view, if there is one."""
        way = Path(os.path.relpath(path, other[1].parent)).as_posix()
        name = posixpath.normpath(posixpath.join(posixpath.dirname(other[0]), way))
        return None if name.startswith("../") else name

    def has_empty_listing(self) -> bool:
        """Whether the program lists a folder, and the rule keeps what is there from it."""
        near, taken = self._near, set(self._taken.values())
        return any(
            not taken.issuperset(near.listed(text)) and not near.files(text, near.starts)
            for text in self._mentions.paths
            if ANY in text
        )

    def placeholders(self) -> list[str]:
        """A project has no empty folders, so an empty file keeps each that the program saves in."""
        texts = {posixpath.dirname(text.replace("\\", "/")) for text in self._mentions.opened}
        folders = {path for text in texts for path in self._near.folders(text)}
        names = {
            self._near.name_for(path)
            for path in folders
            if self._entry.parent in path.parents and self._is_allowed(path)
        }
        return [f"{name}/{PLACEHOLDER}" for name in sorted(names) if self._is_free(name)]

    def _is_allowed(self, path: Path) -> bool:
        real = path.resolve() if self._withheld else path
        return not any(each in self._withheld for each in (real, *real.parents))

    def _take(self, files: Iterable[Named]) -> Iterator[Named]:
        for name, path in files:
            if self._is_free(name):
                self._taken[name] = path
                self._folders.update(map(str, PurePosixPath(name).parents))
                yield name, path

    def _is_free(self, name: str) -> bool:
        path = PurePosixPath(name)
        is_taken = any(str(each) in self._taken for each in (path, *path.parents))
        return not is_taken and name not in self._folders

    def _read_modules(self) -> None:
        """A module may add a folder to sys.path, in which further ones are found."""
        entry = self._entry.name, self._entry
        unread = [entry]
        while unread:
            while unread:
                module = unread.pop(0)
                if module not in self._sources:
                    self._sources[module] = source = self._read(module[1])
                    place = Path(os.path.relpath(module[1], self._entry.parent)).as_posix()
                    self._trees[place] = tree_of(source)
                    self.modules |= imported_by(source)
                    unread += self._imported_by(module)
            self._mentions = mentions_in(self._trees)
            self._near.fill_gaps_with(self._mentions.words)
            again = (each for module in self._sources for each in self._imported_by(module))
            unread = [
                each for each in (*again, *self._by_string(entry)) if each not in self._sources
            ]

    def _by_string(self, entry: Named) -> Iterator[Named]:
        """What importlib.import_module(f"levels.level{n}") may import."""
        for name in sorted(self._mentions.modules):
            files = self._module(name.partition(GAP)[0], entry)
            if GAP in name and name.strip(f"{GAP}."):
                files += self._near.files(
                    name.replace(".", "/") + ".py", [self._near.folder], False
                )
            yield from (each for each in files if self._is_allowed(each[1]))

    def _imported_by(self, module: Named) -> list[Named]:
        names = imports_in(self._sources[module])
        found = (each for name in names for each in self._module(name, module))
        return [each for each in found if self._is_allowed(each[1])]

    def _module(self, name: str, importer: Named) -> list[Named]:
        """Its file and those of the packages that it lies in, from where a run would look."""
        near, parts = self._near, name.lstrip(".").split(".")
        if level := len(name) - len(name.lstrip(".")):
            packages = filter(self._is_near, importer[1].parents[level - 1 : level])
            paths = (path for at in packages for path in self._within(at, parts))
            return [
                (self._seen_from(importer, path) or near.name_for(path), path) for path in paths
            ]
        added = (at for text in sorted(self._mentions.module_folders) for at in near.folders(text))
        is_there = parts[0] in STOOD_IN_FOR or is_installed(parts[0])
        for place in (near.folder, *added, *([] if is_there else near.above)):
            if found := list(self._within(place, parts)):
                top = place if place in near.above else None
                return [(near.name_for(path, top), path) for path in found]
        return []

    def _is_near(self, folder: Path) -> bool:
        return folder.is_relative_to([self._near.folder, *self._near.above][-1])

    def _within(self, folder: Path, parts: list[str]) -> Iterator[Path]:
        for part in parts:
            if part == "*":  # a package's __all__ may list modules
                for word in sorted(self._mentions.words) if folder != self._near.folder else ():
                    yield from filter(Path.is_file, self._near.child(folder, f"{word}.py"))
                return
            inner = [path for path in self._child(folder, part) if path.is_dir()]
            starts = [path for each in inner for path in self._child(each, "__init__.py")]
            if not starts and (files := self._child(folder, f"{part}.py")):
                yield from files
                return
            if not inner:
                return
            yield from starts
            folder = inner[0]

    def _child(self, folder: Path, name: str) -> list[Path]:
        """Python minds the letter case of a module's name."""
        return [
            path
            for path in self._near.child(folder, name)
            if unicodedata.normalize("NFKC", path.name) == name
            and (path.is_file() or not name.endswith(".py"))
        ]
