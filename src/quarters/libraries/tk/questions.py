"""What a program can ask of any widget. The picture's top left corner counts as the desktop's."""

from typing import Any

from quarters.core.commands import channels
from quarters.core.settings import DESKTOP
from quarters.libraries.current import session
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.values import TclError, colour_of, distance_of, pixels_of


def peer_of(widget: Any) -> Any:
    """Of one of the program's widgets, or of its name."""
    if isinstance(peer := getattr(widget, "_peer", widget), Peer):
        return peer
    for each in desktop.each_widget():
        if getattr(each, "path", None) == str(widget):
            return each
    raise TclError(f'bad window path name "{widget}"')


def public_of(peer: Peer | None) -> Any:
    return peer.public if peer else None


class Questions(Peer):
    path: str
    class_name: str

    def __str__(self) -> str:
        return self.path

    def nametowidget(self, name: object) -> Any:
        try:
            return peer_of(name if str(name).startswith(".") else self._path_of(str(name))).public
        except TclError:
            raise KeyError(str(name).rpartition(".")[2]) from None

    def _path_of(self, child: str) -> str:
        return f"{self.path.rstrip('.')}.{child}"

    def winfo_children(self) -> list[Any]:
        return [child.public for child in self.children if child.public is not None]

    def winfo_toplevel(self) -> Any:
        return self.window.public

    def winfo_parent(self) -> str:
        return str(self.parent or "")

    def winfo_name(self) -> str:
        return self.path.rpartition(".")[2] or "tk"

    def winfo_class(self) -> str:
        return self.class_name

    def winfo_id(self) -> int:
        return sum(at * ord(sign) for at, sign in enumerate(self.path, 1))

    def winfo_exists(self) -> int:
        return int(self.exists)

    def winfo_manager(self) -> str:
        return "wm" if self.is_window else self.manager.name if self.manager else ""

    def winfo_viewable(self) -> int:
        return int(self._is_viewable())

    winfo_ismapped = winfo_viewable

    def winfo_containing(self, rootX: float, rootY: float, displayof: object = 0) -> Any:
        return public_of(desktop.at(pixels_of(rootX), pixels_of(rootY)))

    def winfo_width(self) -> int:
        return self._size()[0]

    def winfo_height(self) -> int:
        return self._size()[1]

    def _size(self) -> tuple[int, int]:
        return self.width, self.height

    def winfo_reqwidth(self) -> int:
        return self.wanted[0]

    def winfo_reqheight(self) -> int:
        return self.wanted[1]

    def winfo_x(self) -> int:
        return self._in_parent(0)

    def winfo_y(self) -> int:
        return self._in_parent(1)

    def _in_parent(self, axis: int) -> int:
        outer = self.parent._corner() if self.parent and not self.is_window else (0, 0)
        return self._corner()[axis] - outer[axis]

    def winfo_geometry(self) -> str:
        return f"{self.width}x{self.height}+{self.winfo_x()}+{self.winfo_y()}"

    def winfo_rootx(self) -> int:
        return self._corner()[0]

    def winfo_rooty(self) -> int:
        return self._corner()[1]

    def winfo_vrootx(self) -> int:
        return 0

    winfo_vrooty = winfo_vrootx

    def winfo_screenwidth(self) -> int:
        return DESKTOP[0]

    def winfo_screenheight(self) -> int:
        return DESKTOP[1]

    winfo_vrootwidth, winfo_vrootheight = winfo_screenwidth, winfo_screenheight

    def winfo_screenmmwidth(self) -> int:
        return round(DESKTOP[0] / distance_of("1m"))

    def winfo_screenmmheight(self) -> int:
        return round(DESKTOP[1] / distance_of("1m"))

    def winfo_depth(self) -> int:
        return 24

    winfo_screendepth = winfo_depth

    def winfo_pointerxy(self) -> tuple[int, int]:
        return session.input.pointer

    def winfo_pointerx(self) -> int:
        return session.input.pointer[0]

    def winfo_pointery(self) -> int:
        return session.input.pointer[1]

    def winfo_pixels(self, number: object) -> int:
        return pixels_of(number)

    def winfo_fpixels(self, number: object) -> float:
        return distance_of(number)

    def winfo_rgb(self, color: str) -> tuple[int, ...]:
        return tuple(channel * 257 for channel in channels(colour_of(color))[:3])
