"""A game as one HTML file: a start that holds the page, and then the site's files, packed."""

import base64
import gzip
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from quarters.core.built import BUILT
from quarters.core.disk import write_file
from quarters.core.outputs import start_of
from quarters.hosts.browser.site_files import Contents
from quarters.site.export import not_an_export
from quarters.site.packing import needed_by

START = "single/start.html"
_OURS = b'<meta name="generator" content="Quarters">'


@cache
def start() -> bytes:
    """With the licences, readable in any text editor."""
    paths = sorted((BUILT / "licenses").iterdir())
    licences = b"\n\n".join(b"%s\n\n%s" % (path.name.encode(), path.read_bytes()) for path in paths)
    notice = b'<script type="text/plain" id="licenses">\n%s\n</script>\n' % licences
    return (BUILT / "site" / START).read_bytes() + notice


def one_file(site: Contents, files: Mapping[str, bytes], language: str) -> bytes:
    """`files` are the program's. The page knows by the configuration that the file is whole."""
    words = [f"messages/{language}.json"] * (language != "en")
    paths = [*needed_by(files), *words, f"program.{language}.json", "config.json"]
    holder = b'<script type="text/plain" data-path="%s">%s</script>\n'
    return start() + b"".join(
        holder % (path.encode(), base64.b64encode(gzip.compress(site[path](), 6, mtime=0)))
        for path in paths
    )


def check_html(path: Path) -> None:
    """An export replaces an earlier one, and no other file."""
    if path.exists() and _OURS not in start_of(path)[:200]:
        raise not_an_export(path)


def write_html(data: bytes, path: Path) -> None:
    check_html(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, data)
