"""Gathers what Python and the page need of the library.toml files, which are slow to parse."""

from buildkit.declarations import IMPORTS, STARTER, Declaration, declarations, offered
from buildkit.places import write_for_page, write_table

_FOR_PYTHON = (
    "name",
    "replaces",
    "font",
    "warm_up",
    "warm_ups",
    "copies",
    "dialect",
    "keys",
    "parts",
)


def build() -> None:
    """quarters/core/library_table.py reads the table."""
    write_table(
        "libraries", {folder: _row(folder, each) for folder, each in declarations().items()}
    )

    # Several files, because the page loads the starters and the lines only when they are needed.
    named = {each["name"]: each for each in declarations().values() if "name" in each}
    write_for_page("libraries", [_summary(each) for each in named.values()])
    others = [name for each in declarations().values() for name in each.get("warm_ups", {})]
    write_for_page("warm-ups", [*(name for name in named if "warm_up" in named[name]), *others])
    starters = {name: (path / STARTER).read_text("utf-8") for name, path in offered().items()}
    write_for_page("starters", starters)
    lines = {name: {kind: named[name][kind] for kind in ("picture", "sound")} for name in starters}
    write_for_page("asset-lines", lines)


def _row(folder: str, declared: Declaration) -> dict[str, object]:
    row = {key: declared[key] for key in _FOR_PYTHON if key in declared}
    for key in filter(declared.get, IMPORTS):
        row[key] = {
            name: f"{folder}.{module}".rstrip(".") for name, module in declared[key].items()
        }
    return {**row, "is_offered": True} if declared.get("name") in offered() else row


def _summary(declared: Declaration) -> dict[str, object]:
    flags = {
        "isOffered": declared["name"] in offered(),
        "aliasPattern": declared.get("alias_pattern"),
        "usedBesideOthers": declared.get("used_beside_others"),
    }
    return {"name": declared["name"], **{key: value for key, value in flags.items() if value}}
