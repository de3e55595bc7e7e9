"""A site's service worker, which carries the list of the site's files."""

import base64
import hashlib
import json
from collections.abc import Mapping

WORKER = "sw.js"
_START = b"const RELEASE = "


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def worker_for(script: bytes, hashes: Mapping[str, str]) -> bytes:
    """A file whose hash is "" is fetched anew for as long as its server answers."""
    files = {path: digest for path, digest in hashes.items() if path != WORKER}
    # What any page needs before it can say anything, and the parts that it loads later. Few need
    # the terminal, and the console can do without it.
    core = [
        path
        for path in files
        if path.startswith("messages/")
        or ("/" not in path and not path.startswith(("program.", "terminal-")))
    ]
    return _START + json.dumps({"files": files, "core": core}).encode() + b";\n" + script


def files_of(worker: bytes) -> list[str] | None:
    """The files of the release that a worker belongs to. None if it is not one of ours."""
    try:
        return list(json.loads(worker.partition(b";\n")[0].removeprefix(_START))["files"])
    except (ValueError, KeyError, TypeError):
        return None
