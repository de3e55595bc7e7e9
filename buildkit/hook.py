"""The hatchling hook. A part is made again only when what it is made from has changed."""

import compileall
import hashlib
import re
import shutil
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent.parent


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(ROOT))
        from buildkit import (
            arcade_code,
            borrowing,
            catalogues,
            course,
            fonts,
            lessons,
            reference,
            web,
        )
        from buildkit.places import BUILT, WORK

        kit, lock = "buildkit/**/*.py", "web/package-lock.json"
        course_code = [f"src/quarters/{each}" for each in ("course/*.py", "exercises/*/*.py")]
        # Each part, the folder that it fills, and what it is made from.
        parts = (
            (web.install, ROOT / "web" / "node_modules", [lock]),
            (borrowing.build, BUILT / "bundled" / "arcade", [kit]),
            (arcade_code.build, BUILT / "python" / "arcade3", [kit]),
            (fonts.build, BUILT / "bundled" / "fonts", [kit, lock]),
            (course.build, BUILT / "bundled" / "course", [kit]),
            (catalogues.build, None, []),
            (lessons.build, lessons.PAGES, [kit, "src/quarters/content/**/*.*", *course_code]),
            (reference.build, reference.FOLDER, [kit, "web/src/reference/entries/*"]),
            (web.build, BUILT / "site", ["web/src/**/*", "web/*.json", "web/*.mjs"]),
        )
        for make, folder, sources in parts:
            stamp = WORK / f"{make.__module__}.{make.__name__}.stamp"
            digest = _digest(sources)
            if folder and folder.is_dir() and stamp.is_file() and stamp.read_text() == digest:
                continue
            stamp.unlink(missing_ok=True)
            if folder:
                shutil.rmtree(folder, ignore_errors=True)
            make()
            WORK.mkdir(parents=True, exist_ok=True)
            stamp.write_text(digest)
        if version == "editable":
            # As pip does for a wheel: Python may be set never to keep what it compiles.
            compileall.compile_dir(ROOT / "src", quiet=2, rx=re.compile(r"quarters.content\b"))


def _digest(patterns: list[str]) -> str:
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern) if path.is_file())
    return hashlib.sha256(
        b"".join(path.name.encode() + path.read_bytes() for path in paths)
    ).hexdigest()
