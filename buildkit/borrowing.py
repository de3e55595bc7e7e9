"""Takes from other packages what each library.toml lists under [borrows]."""

import importlib.util
import io
import runpy
import shutil
import subprocess
import sys
import tokenize
from pathlib import Path

from PIL import ImageColor

from buildkit.declarations import declarations
from buildkit.places import LIBRARIES, WORK, target, write_table


def build() -> None:
    for folder in declarations():
        borrow_for(folder)
    colours = {name: packed_colour(ImageColor.getrgb(name)) for name in ImageColor.colormap}
    write_table("colours.css", colours)


def borrow_for(folder: str) -> None:
    borrows = declarations()[folder].get("borrows", {})
    for name, source in borrows.get("files", {}).items():
        origin, _, path = source.partition("/")
        shutil.copyfile(_folder_of(origin) / path, target(name))
    for script in borrows.get("scripts", []):
        runpy.run_path(str(LIBRARIES / folder / script))["build"]()


def wheels(label: str) -> Path:
    return installed(_declared_wheels()[label])


def installed(wanted: list[str]) -> Path:
    """A folder with these wheels, without their dependencies, which may be compiled."""
    folder = WORK / "-".join(wanted).replace("==", "-")
    if not any(folder.glob("*.dist-info")):
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
        subprocess.run([*install, "--target", folder, *wanted], check=True)
    return folder


def _declared_wheels() -> dict[str, list[str]]:
    return {
        label: wanted
        for declared in declarations().values()
        for label, wanted in declared.get("borrows", {}).get("wheels", {}).items()
    }


def _folder_of(origin: str) -> Path:
    """The origin is a label of wheels, or else a package that is installed for the build."""
    if origin in _declared_wheels():
        return wheels(origin)
    spec = importlib.util.find_spec(origin)
    if spec is None or spec.origin is None:
        raise ValueError(f"[borrows.files] names {origin}, which is no label and no package.")
    return Path(spec.origin).parent


def packed_colour(channels: tuple[int, ...]) -> int:
    return int.from_bytes(bytes((*channels, 255)[:4]), "big")


def for_python_3_11(source: str) -> str:
    """A wheel must run on 3.11 too, but later turtle.py repeats an f-string's quote inside it."""
    lines, quotes = source.split("\n"), []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if kind == "FSTRING_START":
            quotes.append(token.string[-1])
        elif kind == "FSTRING_END":
            quotes.pop()
        elif kind == "STRING" and token.string[0] in quotes:
            (row, start), (_, end) = token.start, token.end
            swapped = token.string.translate(str.maketrans("'\"", "\"'"))
            line = lines[row - 1]
            lines[row - 1] = f"{line[:start]}{swapped}{line[end:]}  # quotes altered by Quarters"
    return "\n".join(lines)
