"""What the page fetches only for the programs that need it."""

from typing import NamedTuple


class Part(NamedTuple):
    modules: tuple[str, ...]
    data: tuple[str, ...] = ()  # how the paths of the files begin that only these modules read


_OURS = "quarters.libraries."
PARTS = {
    "arcade": Part(
        (f"{_OURS}arcade", f"{_OURS}pyglet", f"{_OURS}pillow"),
        ("quarters/_built/python/arcade", "quarters/_built/tables/arcade"),
    ),
    "tiled": Part(("pytiled_parser", "attr", "typing_extensions")),
    "pygame": Part((f"{_OURS}pygame",), ("quarters/_built/python/pygame",)),
    "python2": Part(("fissix", "appdirs")),
    "chardet": Part(("chardet",)),
    "checking": Part(("quarters.checking", "quarters.exercises")),
}
PART_OF = {module: name for name, part in PARTS.items() for module in part.modules}


def part_with(path: str) -> str | None:
    """The part that a file belongs to, by its path among the installed packages."""
    for name, part in PARTS.items():
        stems = [module.replace(".", "/") for module in part.modules]
        if path.startswith((*part.data, *(stem + end for stem in stems for end in ("/", ".py")))):
            return name
    return None
