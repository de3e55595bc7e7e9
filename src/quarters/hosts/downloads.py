"""Fetches a program's pictures and sounds, within limits, and keeps them for the next run."""

import hashlib
import http.client
import os
import threading
import time
import urllib.parse
import urllib.request
from contextlib import suppress
from pathlib import Path

import platformdirs

TIMEOUT = 10.0  # seconds, for the whole of one download
MOST_BYTES = 20_000_000
FRESH_FOR = 7 * 24 * 3600  # seconds; an older copy serves only when the download fails
MOST_CACHED_BYTES = 200_000_000


class Downloads:
    def __init__(self, cache: Path | None = None, timeout: float = TIMEOUT) -> None:
        self._cache = cache or platformdirs.user_cache_path("quarters") / "downloads"
        self._timeout = timeout
        self._silent_hosts: set[str] = set()  # so that ten pictures do not cost ten time-outs

    def get(self, url: str) -> bytes | None:
        path = self._cache / hashlib.sha256(url.encode()).hexdigest()
        kept = None
        with suppress(OSError):
            kept = path.read_bytes()
            if time.time() - path.stat().st_mtime < FRESH_FOR:
                return kept
        data = self._download(url)
        if data is None:
            return kept
        with suppress(OSError):  # a cache that cannot be written is no reason to fail
            self._keep(path, data)
        return data

    def _download(self, url: str) -> bytes | None:
        host = "/".join(url.split("/")[:3])
        if host in self._silent_hosts:
            return None
        # On a thread, because no time-out covers the look-up of a name.
        result: list[bytes] = []
        deadline = time.monotonic() + self._timeout
        thread = threading.Thread(target=self._fetch, args=(url, deadline, result), daemon=True)
        thread.start()
        thread.join(self._timeout)
        if thread.is_alive():
            self._silent_hosts.add(host)
        return result[0] if result else None

    def _fetch(self, url: str, deadline: float, result: list[bytes]) -> None:
        address = urllib.parse.quote(url, safe=":/?#[]@!$&'()*+,;=%")
        request = urllib.request.Request(address, headers={"User-Agent": "Quarters"})
        data = bytearray()
        with (
            suppress(OSError, ValueError, http.client.HTTPException),
            urllib.request.build_opener().open(request, timeout=self._timeout + 1) as response,
        ):
            while len(data) <= MOST_BYTES and time.monotonic() < deadline:
                piece = response.read1(65536)
                if not piece:
                    if not response.length:  # else the connection broke before the end
                        result.append(bytes(data))
                    return
                data += piece

    def _keep(self, path: Path, data: bytes) -> None:
        self._cache.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(data)
        draft.replace(path)
        total = 0
        for file in sorted(self._cache.iterdir(), key=lambda each: -each.stat().st_mtime):
            total += file.stat().st_size
            if total > MOST_CACHED_BYTES:
                file.unlink()
