"""Takes Pygame Zero's own modules, and alters the few places that cannot stay as they are."""

import re

from buildkit.borrowing import wheels
from buildkit.places import target

MODULES = (
    "actor", "animation", "builtins", "clock", "constants", "game", "keyboard", "loaders", "music",
    "ptext", "rect", "screen", "soundfmt", "spellcheck",
)  # fmt: skip
NOTE = "# Altered by Quarters: see libraries/pgzero/borrow-code.py.\n"
BLOCK = r"(?:.*\n)+?"  # as few whole lines as it takes

# For each module: the module of ours that it then calls, and patterns with what replaces them.
CHANGES = {
    "clock": (
        "hooks",
        {
            r"(?<=if not cb:\n)( +)": r"\1_ours.note_lost_call(ev.name)\n\1",
            r"import traceback\n +traceback.print_exc\(\)": "_ours.report_error()",
        },
    ),
    "game": (
        "hooks",
        {
            rf"( +)from io import BytesIO\n{BLOCK}.*set_icon.*\n": "",
            r"( +)( {4})self.need_redraw = False\n": r"\g<0>\1else:\n\1\2_ours.rest(pgzclock)\n",
        },
    ),
    # Under plain Python nobody sees these warnings, which are only for __main__.
    "keyboard": ("", {"from warnings import warn": "def warn(*details): pass"}),
    "loaders": (
        "hooks",
        {
            r"os\.path\.(exists|isfile|isdir)\((?=[pr]\))": r"_ours.is_there(os.path.\1, ",
            "import win32api": "raise ImportError",
        },
    ),
    "ptext": (
        "text_effects",
        {
            rf"surf = surf0.copy\(\)\n{BLOCK} +del array\n": "surf = _ours.faded(surf0, alpha)\n",
            rf"array = .*\n.*\n +array\[x0{BLOCK} +del .*": "_ours.cut_out(surf, surf0, x0, y0)",
            rf"array = .*\n.*\n +array\[opx{BLOCK} +del .*": "_ours.cut_out(surf, surf0, opx, opx)",
            rf"import numpy\n{BLOCK} +del array\n": "_ours.shade(lsurfs, font, color, gcolor)\n",
            r"( +)surf.blit\(ssurf,": r"\1surf.blit(_ours.wordless(ssurf),",
            r"( +)for dx, dy in _circlepoints": r"\1osurf = _ours.wordless(osurf)\n\g<0>",
        },
    ),
    "spellcheck": (
        "hooks",
        {rf"print\(msg.format\(\n{BLOCK} +\)\)": "_ours.note_spelling(found, suggestion)"},
    ),
}


def build() -> None:
    for name in MODULES:
        source = (wheels("pgzero") / "pgzero" / f"{name}.py").read_text("utf-8")
        ours, changes = CHANGES.get(name, ("", {}))
        for pattern, replacement in changes.items():
            source, count = re.subn(pattern, replacement, source)
            if not count:
                raise ValueError(f"pgzero/{name}.py no longer has {pattern}")
        if changes:
            source = NOTE + source + f"\nfrom . import {ours} as _ours\n" * bool(ours)
        target(f"python/pgzero/{name}.py").write_text(source, encoding="utf-8")
