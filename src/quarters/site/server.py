"""Serves the site to this machine's browser, read-only."""

import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from urllib.parse import unquote

from quarters.core.messages import InputError
from quarters.site.runtime import Contents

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


class Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    request_queue_size = 64

    def __init__(self, port: int, contents: Contents, language: str = "en") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.contents = contents
        self.language = language
        self.port = self.socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # without HTTPServer's slow look-up of this machine's name

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)  # type: ignore[arg-type]


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def do_GET(self) -> None:
        # Another site could reach us under its own name, by pointing that name at 127.0.0.1.
        name, _, port = self.headers.get("Host", "").lower().partition(":")
        if name not in ("127.0.0.1", "localhost") or (port or "80") != str(self.server.port):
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
            self._reply(HTTPStatus.OK, body, PurePosixPath(path).suffix)

    do_HEAD = do_GET

    def _refuse(self) -> None:
        self._reply(HTTPStatus.METHOD_NOT_ALLOWED)

    do_POST = do_PUT = do_DELETE = do_PATCH = _refuse

    def _reply(self, status: HTTPStatus, body: bytes | None = None, suffix: str = ".txt") -> None:
        body = status.phrase.encode() if body is None else body
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for what the learner needs to read."""
