"""A web server on loopback, for programs that load by URL."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Web(ThreadingHTTPServer):
    """Serves `files`. A value may also be a function, which gets the request and replies itself.

    As a proxy it finds nothing, so it also stands between a program and the real web.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {}
        self.asked = []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up on purpose."""

    @property
    def as_proxy(self):
        return {"http_proxy": self.url, "https_proxy": self.url, "no_proxy": "127.0.0.1"}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        body = self.server.files.get(self.path)
        if callable(body):
            body(self)
        else:
            self.begin(404 if body is None else 200, len(body or b""))
            self.wfile.write(body or b"")

    def begin(self, status, length=None):
        self.send_response(status)
        self.send_header("Access-Control-Allow-Origin", "*")
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()

    def log_message(self, *args):
        pass
