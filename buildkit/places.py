"""Where the build reads and writes."""

import json
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
WORK = ROOT / "build"
BUILT = ROOT / "src" / "quarters" / "_built"


def target(name: str) -> Path:
    """A path in the built folder, with its parents made."""
    path = BUILT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def write_table(name: str, table: dict) -> None:
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    target(f"tables/{name}.json").write_text(text, encoding="utf-8")
