"""What paints a run's commands and knows its pixels."""

from typing import Any, Protocol

from quarters.core.commands import Command


class Viewer(Protocol):
    """What a host paints with: `NativeViewer` on the desktop, and `PageViewer` in the page."""

    def paint(self, commands: list[Command]) -> None: ...

    def image(self, data: bytes) -> tuple[int, int, bool] | None: ...

    def pixels(self, surface: int, x: int, y: int, width: int, height: int) -> bytes: ...

    def bundled(self, path: str) -> bytes | None: ...

    def screenshot(self) -> Any:
        """The last shown picture at the program's own size, or None if there is no screen."""

    def close(self) -> None: ...
