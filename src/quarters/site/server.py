"""Serves the site read-only: to this machine's browser, or to a room."""

import gzip
import hashlib
import socket
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from urllib.parse import unquote

from quarters.core.messages import InputError
from quarters.hosts.browser.site_files import Contents

# Not from the mimetypes module, which on Windows asks a registry that is often wrong.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A browser without JSPI needs shared memory, which these two unlock.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}
_PACKED_ALREADY = (".png", ".jpg", ".jpeg", ".gif", ".zip", ".mp3", ".ogg")
LOOPBACK = "127.0.0.1"


class Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    request_queue_size = 256

    def __init__(
        self, port: int, contents: Contents, language: str = "en", address: str = LOOPBACK
    ) -> None:
        is_local = address == LOOPBACK
        super().__init__((address, port), _Handler if is_local else _RoomHandler)
        self.contents = contents
        self.language = language
        self.port = self.socket.getsockname()[1]
        self.url = f"http://{address}:{self.port}/"
        # A room may also use this machine's name, which lasts when its address changes.
        machine = socket.gethostname().lower().removesuffix(".local")
        self.names = (address, "localhost") if is_local else (address, machine, f"{machine}.local")
        self._packed: dict[str, tuple[str, bytes]] = {}
        self._packing = threading.Lock()

    def packed(self, path: str, tag: str, body: bytes) -> bytes:
        """Once for a whole class that asks at the same moment."""
        with self._packing:
            if self._packed.get(path, ("",))[0] != tag:
                self._packed[path] = tag, gzip.compress(body, 6, mtime=0)
            return self._packed[path][1]

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # without HTTPServer's slow look-up of this machine's name

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)  # type: ignore[arg-type]


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def do_GET(self) -> None:
        # Another site could reach us under its own name, by pointing that name at our address.
        name, _, port = self.headers.get("Host", "").lower().partition(":")
        if name not in self.server.names or (port or "80") != str(self.server.port):
            self._reply(HTTPStatus.FORBIDDEN)
            return
        path = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        if path not in self.server.contents:
            self._reply(HTTPStatus.NOT_FOUND)
            return
        try:
            body = self.server.contents[path]()
        except InputError as error:
            self._reply(HTTPStatus.CONFLICT, error.message.text(self.server.language).encode())
        else:
            self._send(path, body)

    do_HEAD = do_GET

    def _send(self, path: str, body: bytes) -> None:
        self._reply(HTTPStatus.OK, body, PurePosixPath(path).suffix)

    def _refuse(self) -> None:
        self.close_connection = True  # its body is left unread
        self._reply(HTTPStatus.METHOD_NOT_ALLOWED)

    do_POST = do_PUT = do_DELETE = do_PATCH = _refuse

    def _reply(
        self,
        status: HTTPStatus,
        body: bytes | None = None,
        suffix: str = ".txt",
        more: dict[str, str] | None = None,
    ) -> None:
        body = status.phrase.encode() if body is None else body
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        for name, value in (_HEADERS | (more or {})).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD" and status != HTTPStatus.NOT_MODIFIED:
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for what the learner needs to read."""


class _RoomHandler(_Handler):
    """Thirty pupils share a poor network: a file goes packed, and to each browser only once."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 600  # for a whole file's sending

    def _send(self, path: str, body: bytes) -> None:
        suffix = PurePosixPath(path).suffix
        tag = f'W/"{hashlib.sha256(body).hexdigest()[:24]}"'
        more = {"ETag": tag, "Vary": "Accept-Encoding"}
        accepted = self.headers.get("Accept-Encoding", "").replace(" ", "").split(",")
        if "gzip" in accepted and suffix not in _PACKED_ALREADY:
            body = self.server.packed(path, tag, body)
            more["Content-Encoding"] = "gzip"
        is_known = tag in self.headers.get("If-None-Match", "")
        self._reply(HTTPStatus.NOT_MODIFIED if is_known else HTTPStatus.OK, body, suffix, more)
