"""Where the build reads and writes."""

import json
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
WORK = ROOT / "build"
PACKAGE = ROOT / "src" / "quarters"
LIBRARIES = PACKAGE / "libraries"
BUILT = PACKAGE / "_built"
GENERATED = WEB / "generated"  # what the page's TypeScript imports


def target(name: str) -> Path:
    """A path in the built folder, with its parents made."""
    path = BUILT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def write_table(name: str, table: dict) -> None:
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    target(f"tables/{name}.json").write_text(text, encoding="utf-8")


def write_for_page(name: str, value: object) -> None:
    GENERATED.mkdir(exist_ok=True)
    (GENERATED / f"{name}.json").write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")
