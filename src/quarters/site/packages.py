"""Gives a program that goes to the page the installed packages that it imports, as wheels."""

import io
import re
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib import metadata
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import PurePosixPath

from packaging.requirements import Requirement

from quarters.core.library_table import DECLARED
from quarters.core.messages import Message
from quarters.core.parts import PART_OF
from quarters.libraries import COVERED, OUT_OF_REACH
from quarters.project.decoding import skim
from quarters.project.installed import STOOD_IN_FOR, is_installed
from quarters.project.lexing import imported_by
from quarters.project.project import Project
from quarters.project.wheels import ENDING

FOLDER = "packages"
MOST_MEGABYTES = 30
_IN_THE_PAGE = {
    *sys.stdlib_module_names, *COVERED, *OUT_OF_REACH, *STOOD_IN_FOR, *PART_OF,
    *(name for each in DECLARED.values() for name in each.browser_imports),
}  # fmt: skip


def with_packages(project: Project) -> tuple[Project, list[Message]]:
    """The messages name each package that the page will lack, and why."""
    wheels: dict[str, bytes] = {}
    lacking = []
    for module in sorted(_wanted_by(project)):
        needed = [each for name in _owners().get(module, ()) for each in _with_its_needs(name)]
        reasons = filter(None, map(_obstacle, needed))
        if reason := next(reasons, None) if needed else _not_from_a_wheel(module):
            lacking.append(reason)
        else:
            wheels.update(map(_wheel_of, needed))
    return replace(project, files={**project.files, **wheels}), lacking


def _wanted_by(project: Project) -> set[str]:
    own = {part.removesuffix(".py") for name in project.files for part in name.split("/")}
    for name, data in project.files.items():
        if name.endswith(ENDING) and zipfile.is_zipfile(io.BytesIO(data)):
            inside = zipfile.ZipFile(io.BytesIO(data)).namelist()
            own.update(each.partition("/")[0].removesuffix(".py") for each in inside)
    sources = (skim(data) for name, data in project.files.items() if name.endswith(".py"))
    imported = {module for source in sources for module in imported_by(source)}
    return set(filter(is_installed, imported - own - _IN_THE_PAGE))


@cache
def _owners() -> dict[str, list[str]]:
    return dict(metadata.packages_distributions())


def _with_its_needs(name: str, seen: tuple[str, ...] = ()) -> Iterator[metadata.Distribution]:
    """Without those that the page has, in one way or another."""
    try:
        found = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return
    modules = {module for module, owners in _owners().items() if found.name in owners}
    if found.name not in seen and modules.isdisjoint(_IN_THE_PAGE):
        yield found
        for need in map(Requirement, found.requires or ()):
            if not need.marker or need.marker.evaluate({"extra": "", "sys_platform": "emscripten"}):
                yield from _with_its_needs(need.name, (*seen, found.name))


def _files_of(package: metadata.Distribution) -> list[metadata.PackagePath]:
    """Not its scripts, nor the notes of pip's that name this computer's folders."""
    notes = ("direct_url.json", "RECORD")
    return [
        each
        for each in package.files or ()
        if {"..", "__pycache__"}.isdisjoint(each.parts) and each.name not in notes
        if each.locate().is_file()  # type: ignore[attr-defined]
    ]


def _obstacle(package: metadata.Distribution) -> Message | None:
    files = _files_of(package)
    if any(each.name.endswith((*EXTENSION_SUFFIXES, ".dll", ".dylib")) for each in files):
        return Message(
            "The page cannot run the package {name}, because parts of it are compiled for this "
            "computer. The program will fail where it imports that.",
            name=package.name,
        )
    if sum(each.size or 0 for each in files) > MOST_MEGABYTES * 1_000_000:
        return Message(
            "The page does not get the package {name}, because it is larger than {megabytes} MB. "
            "The program will fail where it imports that.",
            name=package.name,
            megabytes=MOST_MEGABYTES,
        )
    is_whole = any(each.suffix == ".py" and "__editable__" not in each.name for each in files)
    return None if is_whole else _not_from_a_wheel(package.name)


def _not_from_a_wheel(name: str) -> Message:
    return Message(
        "The page does not get {name}, because pip has no list of its files. "
        "Copy it into the program's folder.",
        name=name,
    )


def _wheel_of(package: metadata.Distribution) -> tuple[str, bytes]:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as wheel:
        for each in _files_of(package):
            wheel.writestr(
                zipfile.ZipInfo(each.as_posix()), each.read_binary(), zipfile.ZIP_DEFLATED
            )
    stem = re.sub(r"[^\w.]+", "_", package.name)
    return str(PurePosixPath(FOLDER, f"{stem}-{package.version}-py3{ENDING}")), packed.getvalue()
