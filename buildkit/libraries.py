"""Gathers what Python and the page need of the library.toml files, which are slow to parse."""

from buildkit.declarations import IMPORTS, STARTER, Declaration, declarations, offered
from buildkit.places import write_for_page, write_table

_FOR_PYTHON = (
    "name",
    "carried",
    "replaces",
    "builds_on",
    "alias_pattern",
    "runner",
    "variants",
    "gives_way",
    "font",
    "warm_up",
    "warm_ups",
    "copies",
    "dialect",
    "keys",
    "folders",
    "variables",
    "parts",
)
_OF_A_RUNNER = ("signs", "unbound", "unused", "beside", "names")  # what the page needs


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
    carried = [
        {"name": name, **each["carried"]} for name, each in named.items() if "carried" in each
    ]
    write_for_page("carried", carried)
    write_for_page("asset-lines", {name: _lines(named[name]) for name in starters})


def _lines(declared: Declaration) -> dict[str, object]:
    folders = [
        {"name": name, **{key: value for key, value in folder.items() if key != "any_name"}}
        for name, folder in declared.get("folders", {}).items()
    ]
    return {"picture": declared["picture"], "sound": declared["sound"], "folders": folders}


def _row(folder: str, declared: Declaration) -> dict[str, object]:
    row = {key: declared[key] for key in _FOR_PYTHON if key in declared}
    for key in filter(declared.get, IMPORTS):
        row[key] = {
            name: f"{folder}.{module}".rstrip(".") for name, module in declared[key].items()
        }
    return {**row, "is_offered": True} if declared.get("name") in offered() else row


def _summary(declared: Declaration) -> dict[str, object]:
    runner = declared.get("runner", {})
    flags = {
        "isOffered": declared["name"] in offered(),
        "aliasPattern": declared.get("alias_pattern"),
        "usedBesideOthers": declared.get("used_beside_others"),
        "buildsOn": declared.get("builds_on"),
        "runner": {key: runner[key] for key in _OF_A_RUNNER if key in runner},
    }
    return {"name": declared["name"], **{key: value for key, value in flags.items() if value}}
