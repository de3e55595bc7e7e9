"""Debian's Firefox, over WebDriver BiDi: Playwright drives only its own build of it."""

import json
import re
import shutil
from contextlib import closing, contextmanager
from itertools import count

from websockets.sync.client import connect

from rig import eventually
from rig.command import Command

# Whatever is not loopback goes to a proxy that is not there.
_PREFERENCES = {
    "network.proxy.type": 1,
    **{f"network.proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")},
    **{f"network.proxy.{kind}_port": 1 for kind in ("http", "ssl")},
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextmanager
def firefox(profile):
    profile.mkdir()
    lines = [
        f"user_pref({json.dumps(key)}, {json.dumps(value)});\n"
        for key, value in _PREFERENCES.items()
    ]
    (profile / "user.js").write_text("".join(lines))
    words = ("--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", 0)
    with closing(Command(*words, command=[find_firefox()], HOME=str(profile))) as process:
        address = eventually(lambda: re.search(r"ws://127\.0\.0\.1:\d+", process.messages()))[0]
        with connect(f"{address}/session", max_size=None, proxy=None) as socket:
            tab = FirefoxTab(socket)
            try:
                yield tab
            finally:
                tab.send("browser.close")


class FirefoxTab:
    def __init__(self, socket):
        self._socket = socket
        self._numbers = count()
        self.send("session.new", capabilities={})
        self._context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **parameters):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (reply := json.loads(self._socket.recv(120))).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, script):
        target = {"context": self._context}
        reply = self.send("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply
        return reply["result"].get("value")

    def until(self, script):
        return eventually(
            lambda: self.evaluate(script), describe=lambda: self.evaluate("document.body.innerText")
        )

    def type(self, text, holding=""):
        """Keys without a sign of their own have WebDriver's private characters."""
        steps = [(kind, key) for key in text for kind in ("keyDown", "keyUp")]
        steps = [
            *(("keyDown", key) for key in holding),
            *steps,
            *(("keyUp", key) for key in holding),
        ]
        self.keys(steps)

    def keys(self, steps):
        actions = [{"type": kind, "value": key} for kind, key in steps]
        source = {"type": "key", "id": "keys", "actions": actions}
        self.send("input.performActions", context=self._context, actions=[source])
