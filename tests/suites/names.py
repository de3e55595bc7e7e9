"""Which of a real library's public names Quarters lacks."""

import json
import re
import tempfile
from pathlib import Path

import quarters
from rig.desktop import Desktop
from rig.oracles import on_the_real_library

ON_THE_REAL_ONE = """
import inspect, json, pkgutil

def is_own(owner, name, library):
    value = inspect.getattr_static(owner, name, None)
    home = getattr(value, "__module__", None) if inspect.ismodule(owner) else None
    return name[0] != "_" and not inspect.ismodule(value) and (home or library).startswith(library)

found = {}
for path in %r:
    owner = pkgutil.resolve_name(path.partition("(")[0])
    listed = [name for name in getattr(owner, "__all__", ()) if name[0] != "_"]
    own = [name for name in dir(owner) if is_own(owner, name, path.split(".")[0])]
    found[path] = sorted(set(listed or own))
print(json.dumps(found))
"""
ON_OURS = """# quarters: python=3, arcade=%d %s
import importlib, json

def find(path):
    parts = path.partition("(")[0].split(".")
    for end in range(1, len(parts) + 1):
        try:
            importlib.import_module(".".join(parts[:end]))
        except ImportError:
            break
    try:
        return eval(path, {parts[0]: importlib.import_module(parts[0])})
    except (ImportError, AttributeError, NotImplementedError):
        return None

def has(owner, name):
    try:
        return owner is not None and (hasattr(type(owner), name) or hasattr(owner, name))
    except (ImportError, NotImplementedError):
        return False

%s
missing = {}
for path, names in %r.items():
    owner = find(path)
    missing[path] = [name for name in names if not has(owner, name)]
print(json.dumps(missing))
"""


def missing_names(api):
    """For each owner in an [[api]] of the facts: how many names it has, and those that we lack."""
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        program = Path(folder, "main.py")
        program.write_text(ON_THE_REAL_ONE % (api["owners"],), encoding="utf-8")
        printed = on_the_real_library(folder, oracle=api.get("oracle"), desktop=desktop)
        real = {
            path: [name for name in names if not re.fullmatch(api.get("skip", ""), name)]
            for path, names in json.loads(printed[-1]).items()
        }
        source = ON_OURS % (
            api.get("arcade", 3),
            api.get("variants", ""),
            api.get("setup", ""),
            real,
        )
        program.write_text(source, encoding="utf-8")
        with quarters.start(program, timeout=120) as game:
            game.step()
            missing = json.loads(game.output.splitlines()[-1])
    refused = set(api.get("refused", ()))
    found = {}
    for path, names in real.items():
        owner = path.partition("(")[0]
        lacks = [name for name in names if name in missing[path] or f"{owner}.{name}" in refused]
        found[owner] = len(names), lacks
    return found
