"""CMU Graphics' own modules, without what reaches the network, starts a process or paints."""

import ast

from buildkit.borrowing import for_python_3_11, wheels
from buildkit.places import target

# How each statement begins that is left out, at any depth. Each must be found.
DROPPED = {
    "__init__": (
        "def check_for_shadowing", "check_for_shadowing", "from cmu_graphics.dist", "from .libs",
        "loader_util.",
    ),
    "cmu_graphics": (
        # The check for updates
        "from cmu_graphics.dist", "from cmu_graphics.libs", "from datetime", "import json",
        "UPDATE_CONFIG_FILE_PATH =", "def get_update_info", "def save_update_info",
        "def version_key", "def check_for_update", "def print_debug_info", "if 'CMU_GRAPHICS_",
        # The console's thread, and the processes for dialogs
        "from code ", "class CSAcademyConsole", "if not os.environ.get('CI'", "import threading",
        "DRAWING_LOCK =", "import subprocess", "def spawnModalProcess", "def getTextInput",
        "def showMessage",
        # An error ends the run, and Quarters explains it.
        "def _safeMethod", "def drawErrorScreen", "import atexit", "atexit.",
        "def check_for_exit_without_run",
        "def redrawAll", "if url.startswith(",
    ),
    "shape_logic": (
        "from cmu_graphics.libs", "import atexit", "import traceback", "import uuid", "self.uuid =",
        "def printTraceback", "if 'CMU_GRAPHICS_", "sys.excepthook =",
        "def wyvernImageFromPilImage", "def get_params", "params =", "def hashReference",
        "def loadImage", "def drawImage", "maybe_show_font_warning(",
        # It repeats a corner in each shape itself, which then moves twice as far as the others.
        "self.closeShapes(",
    ),
    "utils": (),
    "mvc_checker": (),
}  # fmt: skip
# Text that changes, in the module as ast.unparse writes it. Each must be found.
PATCHED = {
    "cmu_graphics": [
        ("    @_safeMethod\n", ""),
        ("with DRAWING_LOCK:", "if True:"),
        # Before there were screens, a course handed out a file that made them of plain handlers.
        (
            "    if app._app._initialScreen is None:\n",
            "    if app._app._initialScreen is None and 'redrawAll' not in app._app.userGlobals:\n",
        ),
        (
            "if appFnName in userGlobals:",
            "if appFnName in userGlobals and appFnName != 'onResize':",
        ),
        ("        sortedGlobals = ", "        app._app.startScreens()\n        sortedGlobals = "),
        ("WyvernSound(data)", "WyvernSound(url)"),
        ("del app._app.userGlobals['app']", "app._app.userGlobals.pop('app', None)"),
    ],
    "shape_logic": [
        ("copy.deepcopy(self.attrDefaults)", "dict(self.attrDefaults)"),
        ("newLines.append(line, leftover)", "newLines += (line, leftover)"),
    ],
}


def build() -> None:
    for name, starts in DROPPED.items():
        tree = ast.parse((wheels("cmu_graphics") / "cmu_graphics" / f"{name}.py").read_bytes())
        found = _drop(tree, starts)
        assert found == set(starts), f"{name} has no {set(starts) - found}"
        source = ast.unparse(tree)
        for old, new in PATCHED.get(name, ()):
            assert old in source, f"{name} has no {old!r}"
            source = source.replace(old, new)
        path = target(f"python/cmu_graphics/{name}.py")
        path.write_text(for_python_3_11(source), encoding="utf-8")


def _drop(node: ast.AST, starts: tuple[str, ...]) -> set[str]:
    found, kept = set(), []
    for statement in getattr(node, "body", ()):
        text = ast.unparse(statement)
        found |= {start for start in starts if text.startswith(start)}
        if not text.startswith(starts):
            found |= _drop(statement, starts)
            kept.append(statement)
    if found:
        node.body = kept or [ast.Pass()]
    return found
