"""The viewer of a desktop Python. It loads pygame-ce only when something has to be painted."""

from functools import cached_property
from typing import TYPE_CHECKING

from quarters.core.built import BUNDLED
from quarters.core.commands import Command
from quarters.core.picture import MOST_PIXELS
from quarters.core.program_files.finding import find_within

if TYPE_CHECKING:
    from PIL.Image import Image

    from quarters.hosts.painter.painter import Painter


class NativeViewer:
    """The `Viewer` that paints with pygame-ce, for the window and for headless runs."""

    @cached_property
    def painter(self) -> "Painter":
        from quarters.hosts.painter.painter import Painter

        return Painter()

    def paint(self, commands: list[Command]) -> None:
        self.painter.paint(commands)

    def image(self, data: bytes) -> tuple[int, int, bool] | None:
        from quarters.hosts.image_files import decode_image, size_of

        if (size := size_of(data)) and size[0] * size[1] > MOST_PIXELS:
            return *size, True
        image = decode_image(data)
        return (image.width, image.height, image.mode == "RGB") if image else None

    def pixels(self, surface: int, x: int, y: int, width: int, height: int) -> bytes:
        return self.painter.pixels(surface, x, y, width, height)

    def bundled(self, path: str) -> bytes | None:
        found = find_within(BUNDLED, path)
        return found.read_bytes() if found else None

    def screenshot(self) -> "Image | None":
        return self.painter.screenshot()

    def close(self) -> None:
        """The picture goes with this object, so a closed game can still give a screenshot."""
