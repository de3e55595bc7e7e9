"""`platform`. Programs choose their way of playing sounds by it, and know of no browser.

Games for pygbag do, and find the page in `platform.window`. They get one that nobody sees.
"""

import platform as _platform
import sys
from pathlib import Path
from typing import Any

from quarters.core.settings import DESKTOP
from quarters.libraries.current import session
from quarters.libraries.standard import stand_in_for

_STORAGE = "localStorage.json"


def system() -> str:
    return _platform.system().replace("Emscripten", "Linux")


class _PagePart:
    """It has every attribute, keeps what it is given, and does nothing when it is called."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return vars(self).setdefault(name, _PagePart())

    def __call__(self, *arguments: object) -> "_PagePart":
        return _PagePart()

    def __bool__(self) -> bool:
        return False


class _LocalStorage:
    """It is a file of the program's, and so is kept as the others are."""

    def getItem(self, key: object) -> str | None:
        return self._items().get(str(key))

    def setItem(self, key: object, value: object) -> None:
        self._keep({**self._items(), str(key): str(value)})

    def removeItem(self, key: object) -> None:
        self._keep({name: text for name, text in self._items().items() if name != str(key)})

    def clear(self) -> None:
        self._keep({})

    def key(self, index: int) -> str | None:
        return next(iter(list(self._items())[index:]), None)

    @property
    def length(self) -> int:
        return len(self._items())

    def _items(self) -> dict[str, str]:
        import json

        path = Path(session.folder, _STORAGE)
        return dict(json.loads(path.read_bytes())) if path.is_file() else {}

    def _keep(self, items: dict[str, str]) -> None:
        import json

        Path(session.folder, _STORAGE).write_bytes(json.dumps(items).encode())


if sys.platform == "emscripten":
    window: Any = _PagePart()
    window.localStorage = _LocalStorage()
    window.innerWidth, window.innerHeight = DESKTOP
    window.devicePixelRatio, window.navigator.userAgent = 1, "Quarters"
    document, console = window.document, window.console

stand_in_for(_platform, globals())
