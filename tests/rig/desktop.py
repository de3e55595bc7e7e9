"""A virtual X display, and a program's window on it, played with real key events."""

import os
import subprocess
from contextlib import suppress

from PIL import Image
from Xlib import X, display, error, protocol
from Xlib.ext import xtest

from rig import eventually
from rig.command import Command

# X's codes for the places of a US keyboard's keys.
KEYCODES = {
    **dict(zip("1234567890", range(10, 20), strict=True)),
    **dict(zip("qwertyuiop", range(24, 34), strict=True)),
    **dict(zip("asdfghjkl;", range(38, 48), strict=True)),
    **dict(zip("zxcvbnm", range(52, 59), strict=True)),
    "escape": 9, "return": 36, "left shift": 50, "space": 65, "caps lock": 66, "tab": 23,
    "backspace": 22, "left ctrl": 37, "=": 21,
    "up": 111, "left": 113, "right": 114, "down": 116,
}  # fmt: skip


class Desktop:
    def __init__(self):
        reading, writing = os.pipe()
        options = ["-screen", "0", "1920x1400x24", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writing), *options],
            pass_fds=[writing],
            stderr=subprocess.DEVNULL,
        )
        self.pid = self._server.pid
        os.close(writing)
        with os.fdopen(reading) as file:
            self.name = ":" + file.readline().strip()
        self.x = display.Display(self.name)
        self._held = set()
        self.key(X.KeyPress, "left shift")  # the first event makes X switch to the test keyboard
        self.reset()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.x.close()
        self._server.terminate()
        self._server.wait()

    def set_layout(self, layout):
        subprocess.run(["setxkbmap", "-display", self.name, layout], check=True)

    def fake(self, kind, detail=0, **place):
        xtest.fake_input(self.x, kind, detail, **place)
        self.x.sync()

    def key(self, kind, key):
        (self._held.add if kind == X.KeyPress else self._held.discard)(key)
        self.fake(kind, KEYCODES[key])

    def reset(self):
        for key in list(self._held):
            self.key(X.KeyRelease, key)
        self.fake(X.MotionNotify, x=0, y=0)

    def visible_window(self):
        for window in self.x.screen().root.query_tree().children:
            with suppress(error.XError):
                shown = window.get_attributes().map_state == X.IsViewable
                if shown and window.get_geometry().width > 1:
                    return window
        return None


class InWindow(Command):
    def __init__(self, desktop, *words, **options):
        super().__init__(*words, DISPLAY=desktop.name, **options)
        self.desktop = desktop
        self._window = None

    @property
    def window(self):
        if self._window is None:
            self._window = eventually(self.desktop.visible_window, describe=self.messages)
            self._window.set_input_focus(X.RevertToNone, X.CurrentTime)
            self.desktop.x.sync()
        return self._window

    def until(self, condition):
        return eventually(condition, describe=lambda: self.output()[-500:] + self.messages())

    def key_down(self, key):
        assert self.window
        self.desktop.key(X.KeyPress, key)

    def key_up(self, key):
        self.desktop.key(X.KeyRelease, key)

    def tap(self, key):
        self.key_down(key)
        self.key_up(key)

    def click(self, x, y):
        place = self.window.get_geometry()
        self.desktop.fake(X.MotionNotify, x=place.x + x, y=place.y + y)
        self.desktop.fake(X.ButtonPress, 1)
        self.desktop.fake(X.ButtonRelease, 1)

    def answer(self, text):
        for key in (*text, "return"):
            self.tap(key)

    def lose_focus(self):
        self.desktop.x.set_input_focus(X.NONE, X.RevertToNone, X.CurrentTime)
        self.desktop.x.sync()

    def resize(self, width, height):
        self.window.configure(x=0, y=0, width=width, height=height)
        self.desktop.x.sync()

    def title(self):
        name = self.window.get_full_property(self.desktop.x.intern_atom("_NET_WM_NAME"), 0)
        return name.value.decode()

    def press_close_button(self):
        atom = self.desktop.x.intern_atom
        request = protocol.event.ClientMessage(
            window=self.window,
            client_type=atom("WM_PROTOCOLS"),
            data=(32, [atom("WM_DELETE_WINDOW"), X.CurrentTime, 0, 0, 0]),
        )
        self.window.send_event(request)
        self.desktop.x.sync()

    def screenshot(self):
        while True:
            place = self.window.get_geometry()
            size = place.width, place.height
            with suppress(error.BadMatch):  # the window has just changed its size
                pixels = self.window.get_image(0, 0, *size, X.ZPixmap, 0xFFFFFFFF).data
                return Image.frombytes("RGB", size, pixels, "raw", "BGRX")

    def close(self):
        self.desktop.reset()
        super().close()
        eventually(lambda: self.desktop.visible_window() is None)
