"""`Tk` and `Toplevel`."""

import re
from collections.abc import Callable
from typing import Any, ClassVar

from quarters.core.settings import DESKTOP
from quarters.libraries.current import report, session
from quarters.libraries.reach import no_effect
from quarters.libraries.tk.application import application
from quarters.libraries.tk.delivery import command
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.interpreter import Interpreter
from quarters.libraries.tk.layout import Size, layout
from quarters.libraries.tk.options import Options, given_in, table
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.public import public_class
from quarters.libraries.tk.questions import peer_of
from quarters.libraries.tk.values import TclError, one_of, pixels_of, text_of, truth_of
from quarters.libraries.tk.widget import BORDERED, Misc, master_of

FRAME = {**BORDERED, **table("width=0 height=0 padx=0 pady=0 colormap= container=0 visual=")}
LARGEST = 8192
_GEOMETRY = re.compile(r"=?(?:(\d+)x(\d+))?(?:([+-])(-?\d+)([+-])(-?\d+))?")
_METHODS = (
    "title geometry protocol attributes state withdraw deiconify iconify resizable minsize maxsize "
    "overrideredirect transient iconbitmap iconphoto iconname aspect group focusmodel client grid"
)


class Wm(Misc):
    aliases: ClassVar = {f"wm_{name}": name for name in _METHODS.split()}
    defaults: ClassVar = {**FRAME, **table("menu= screen= use=")}
    is_window = True

    def _set_up(self) -> None:
        self.caption = self.parent.window.caption if self.parent else "tk"
        self.status = "normal"
        self.stated_size: Size | None = None
        self.least, self.most = (1, 1), (LARGEST, LARGEST)
        self.is_bare = self.is_dialog = self.is_active = self.is_rolled_up = False
        self.focused: Peer | None = None
        self.dragged_to: Size | None = None
        self.trim = 0  # the height of the bars above it
        self._bars: list[Peer] = []
        self._title_bar: Peer | None = None
        self._menu_bar: Peer | None = None
        self._protocols: dict[str, Callable[[], object]] = {}
        self._attributes: Options = {"-alpha": 1.0, "-topmost": 0, "-zoomed": 0, "-fullscreen": 0}
        self._is_resizable = (True, True)
        self.wanted = (200, 200)
        desktop.windows.append(self)
        desktop.stacked.append(self)

    def _reconfigure(self, changes: Options) -> None:
        across, down = (self._inset() + self._number(pad) for pad in ("padx", "pady"))
        self._keep_clear((across, down, across, down))
        if changes.keys() & {"width", "height"} and (
            self._number("width") or self._number("height")
        ):
            self._want(self._number("width"), self._number("height"))
        if "menu" in changes:
            self._menu_bar = peer_of(changes["menu"])._bar_for(self) if changes["menu"] else None
        self._restate()

    def _restate(self) -> None:
        layout.stale[self], layout.has_moved = None, True

    # For the desktop

    def _arrange(self) -> None:
        size = DESKTOP if self._fills_desktop() else self.stated_size or self.wanted
        width, height = (max(self.least[at], min(size[at], self.most[at])) for at in (0, 1))
        if self.status == "normal" and not self.is_placed and not self.is_bare:
            has_focus = desktop.active and desktop.active.focused and not desktop.view
            if desktop.allows(self) and (self.focused or not has_focus):
                desktop.activate(self)
        self._show(self.status == "normal")
        if (width, height) != (self.width, self.height):
            self.width, self.height, layout.has_moved = width, height, True
            layout.tell(self, "Configure")
        super()._arrange()

    def _fills_desktop(self) -> bool:
        return bool(self._attributes["-zoomed"] or self._attributes["-fullscreen"])

    def _has_content(self) -> bool:
        return bool(self._menu_bar) or any(each.holder for each in self.children)

    def _dress(self, has_title_bar: bool) -> None:
        if has_title_bar and not self._title_bar:
            from quarters.libraries.tk.title_bar import TitleBar

            self._title_bar = TitleBar(self)
        self.is_rolled_up &= has_title_bar
        self._bars = [each for each in (has_title_bar and self._title_bar, self._menu_bar) if each]
        self.trim = 0
        for bar in reversed(self._bars):
            bar.width = self.width
            bar._resized()
            self.trim += bar.height
            bar.y = -self.trim

    def _parts(self) -> list[Peer]:
        return self._bars[:1] if self.is_rolled_up else [*self._bars, self]

    def _paint_content(self, pen: Pen) -> None:
        if self is not desktop.main and not self.is_bare:
            pen.ring(self._area(), 1, "#33415c")

    def _close(self) -> None:
        command(self._protocols.get("WM_DELETE_WINDOW", self.public.destroy))

    def destroy(self) -> None:
        super().destroy()
        for windows in (desktop.windows, desktop.stacked, desktop.roots):
            if self in windows:
                windows.remove(self)  # type: ignore[arg-type]
        if not desktop.roots:
            application.cancel_all()
            desktop.give_back()
            session.is_closed = True

    # For the program

    def title(self, string: object = None) -> str:
        if string is None:
            return self.caption
        self.caption = text_of(string)
        for part in self._parts():
            part._repaint()
        if desktop.main in (None, self) and self.status == "normal":
            session.decorate(title=self.caption)
        return ""

    def geometry(self, newGeometry: str | None = None) -> str:
        if newGeometry is None:
            return self.winfo_geometry()
        if not (found := _GEOMETRY.fullmatch(str(newGeometry))):
            raise TclError(f'bad geometry specifier "{newGeometry}"')
        if found[1] or not newGeometry:
            self._state_size((int(found[1]), int(found[2])) if found[1] else None)
        if found[3] and self is not desktop.main:  # it counts only for a window without a frame
            self.x, self.y = int(found[4]), int(found[6])
        self._restate()
        return ""

    def _state_size(self, size: Size | None) -> None:
        self.stated_size = size

    def minsize(self, width: object = None, height: object = None) -> Size | None:
        if width is None:
            return self.least
        self.least = min(pixels_of(width), LARGEST), min(pixels_of(height), LARGEST)
        self._restate()
        return None

    def maxsize(self, width: object = None, height: object = None) -> Size | None:
        if width is None:
            return DESKTOP if self.most == (LARGEST, LARGEST) else self.most
        self.most = (
            min(pixels_of(width) or LARGEST, LARGEST),
            min(pixels_of(height) or LARGEST, LARGEST),
        )
        self._restate()
        return None

    def resizable(self, width: object = None, height: object = None) -> tuple[bool, bool] | None:
        """The host scales the whole picture, so the player never resizes a window."""
        if width is None:
            return self._is_resizable
        self._is_resizable = truth_of(width), truth_of(height or 0)
        return None

    def protocol(self, name: str | None = None, func: Any = None) -> Any:
        if name is not None and func is not None:
            self._protocols[name] = func
            if name == "WM_DELETE_WINDOW" and self.module == "tkinter":
                session.decorate(minds_closing=True)
        return tuple(self._protocols) if name is None else ""

    def attributes(self, *words: Any, **named: Any) -> Any:
        if len(words) == 1:
            return self._attributes.get(words[0], "")
        given = dict(zip(words[::2], words[1::2], strict=True))
        for name, value in (*given.items(), *((f"-{n}", v) for n, v in named.items())):
            is_switch = name in ("-topmost", "-zoomed", "-fullscreen")
            self._attributes[name] = int(truth_of(value)) if is_switch else value
            if name in ("-alpha", "-transparentcolor"):
                no_effect(name)
        self._restate()
        return "" if given or named else sum(self._attributes.items(), ())

    def state(self, newstate: str | None = None) -> str:
        if newstate is None:
            return (
                "zoomed" if self._attributes["-zoomed"] and self.status == "normal" else self.status
            )
        wanted = one_of("argument", newstate, "normal iconic withdrawn zoomed")
        self.public.attributes("-zoomed", wanted == "zoomed")
        self.iconify() if wanted == "iconic" else self._set_status(
            wanted.replace("zoomed", "normal")
        )
        return ""

    def _set_status(self, status: str) -> None:
        self.status, self.is_rolled_up = status, False
        self._restate()

    def withdraw(self) -> None:
        self._set_status("withdrawn")

    def deiconify(self) -> None:
        self._set_status("normal")
        desktop.lift(self)

    def iconify(self) -> None:
        """There is no task bar from which to get it back, so it is only rolled up."""
        self.is_rolled_up = True
        self._restate()

    def overrideredirect(self, boolean: object = None) -> bool | None:
        if boolean is None:
            return self.is_bare
        self.is_bare, self._bars, self.trim = truth_of(boolean), [], 0
        self._restate()
        return None

    def transient(self, master: object = None) -> None:
        self.is_dialog |= master is not None
        self._restate()

    def iconbitmap(self, *words: object, **named: object) -> str:
        """These are hints for a window manager. The host has its own icon, and its own ideas."""
        return ""

    iconphoto = iconname = aspect = group = focusmodel = client = grid = iconbitmap


class Toplevel(Wm):
    def __init__(self, master: Any = None, cnf: Any = None, **given: Any) -> None:
        super().__init__(master_of(master), given_in(cnf, given))


class Tk(Wm):
    def __init__(
        self, screenName: object = None, baseName: object = None, className: str = "Tk", **more: Any
    ) -> None:
        self.public.tk = Interpreter()
        super().__init__(None, {})
        self.caption = className[:1].lower() + className[1:]
        desktop.roots.append(self)
        desktop.activate(desktop.active or self)
        session.is_closed = False

    def call(self, *words: Any) -> Any:
        return self.public.tk.call(*words)

    def eval(self, script: str) -> Any:
        return self.public.tk.eval(script)

    def report_callback_exception(self, exc: object, val: BaseException, tb: object) -> None:
        report(val)


def default_root() -> Tk:
    return desktop.roots[0] if desktop.roots else public_class(Tk)()._peer
