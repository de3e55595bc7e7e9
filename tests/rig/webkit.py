"""Debian's WebKitGTK, the engine of Safari, over WebDriver on a virtual display."""

import http.client
import json
import shutil
import socket
from contextlib import closing, contextmanager, suppress

from rig import eventually
from rig.command import Command

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


def find_webkit():
    return shutil.which("WebKitWebDriver")


@contextmanager
def webkit(desktop, home, **options):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("DATA", "CACHE", "CONFIG")}
    variables = {"DISPLAY": desktop.name, "HOME": str(home), "NO_AT_BRIDGE": "1", **folders}
    with closing(Command(f"--port={port}", command=[find_webkit()], **variables, **options)):
        tab = WebKitTab(port)
        try:
            yield tab
        finally:
            tab.send("", method="DELETE")


class WebKitTab:
    def __init__(self, port):
        self._port, self._session = port, ""
        eventually(self._is_listening)
        made = self.send("/session", capabilities={})
        self._session = f"/session/{made['sessionId']}"
        self.send("/window/rect", width=1280, height=900)

    def _is_listening(self):
        with suppress(ConnectionError):
            return self.send("/status", method="GET")
        return None

    def send(self, path, method="POST", **parameters):
        body = json.dumps(parameters) if method == "POST" else None
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=120)) as link:
            link.request(method, self._session + path, body)
            response = link.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def goto(self, url):
        self.send("/url", url=url)

    def evaluate(self, script):
        return self.send("/execute/sync", script=f"return {script}", args=[])

    def until(self, script):
        return eventually(
            lambda: self.evaluate(script), describe=lambda: self.evaluate("document.body.innerText")
        )

    def click(self, selector):
        found = self.until(f"document.querySelector({json.dumps(selector)})")
        self.send(f"/element/{found[_ELEMENT]}/click")

    def press(self, caption):
        buttons = "[...document.querySelectorAll('button')].reverse()"
        found = self.until(f"{buttons}.find(each => each.textContent === {json.dumps(caption)})")
        self.send(f"/element/{found[_ELEMENT]}/click")

    def type(self, text):
        """Keys without a sign of their own have WebDriver's private characters."""
        self.keys([(kind, key) for key in text for kind in ("keyDown", "keyUp")])

    def keys(self, steps):
        actions = [{"type": kind, "value": key} for kind, key in steps]
        self.send("/actions", actions=[{"type": "key", "id": "keys", "actions": actions}])
