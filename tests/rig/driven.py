"""A game in Firefox or WebKit, with the same handles as one in Chromium."""

import base64
import io

from PIL import Image

from rig import eventually

_KEYS = {"space": " ", "up": "\ue013"}


class Driven:
    def __init__(self, tab):
        self._tab = tab

    def messages(self):
        return self._tab.evaluate("document.querySelector('[role=log]')?.textContent")

    def until(self, condition):
        return eventually(condition, describe=lambda: self._tab.evaluate("document.body.innerText"))

    def screenshot(self):
        address = self._tab.until("document.querySelector('.screen canvas')?.toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def key_down(self, key):
        self._tab.keys([("keyDown", _KEYS.get(key, key))])

    def key_up(self, key):
        self._tab.keys([("keyUp", _KEYS.get(key, key))])

    def tap(self, key):
        self.key_down(key)
        self.key_up(key)
