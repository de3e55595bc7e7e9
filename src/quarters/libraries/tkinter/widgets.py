"""What all of Tk's widgets can do, and the window."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from quarters.core.commands import channels
from quarters.core.messages import Message
from quarters.core.settings import DESKTOP
from quarters.libraries.current import session
from quarters.libraries.reach import no_effect, refusal
from quarters.libraries.tkinter.application import Closed, application
from quarters.libraries.tkinter.bindings import Bindings, Event, Handler
from quarters.libraries.tkinter.values import GREY, colour_of

# Programs size their window by the desktop's, which must not differ between machines.
DESKTOP_WIDTH, DESKTOP_HEIGHT = DESKTOP
_SHORT = {"background": "bg", "foreground": "fg", "borderwidth": "bd"}
# The host owns the window. It keeps it in front and in proportion without being asked.
_GRANTED = ("resizable", "minsize", "maxsize", "lift", "tkraise", "rowconfigure", "columnconfigure")
_WITHOUT_EFFECT = ("iconbitmap", "iconphoto", "iconify", "overrideredirect", "grab_set")


def refusing(name: str) -> type:
    """A class that may be imported and subclassed, and fails when it is used."""
    message = Message(
        "Quarters cannot show tkinter's {name}. It has one Canvas, Button, Label, Entry and the "
        "dialogs. Use those, or run this program with plain Python.",
        name=name,
    )

    def refuse(self: object, *args: object, **options: object) -> NoReturn:
        raise refusal(message)

    return type(name, (), {"__init__": refuse})


class Widget:
    def __init__(self, master: "Widget | None" = None, cnf: Any = None, **options: Any) -> None:
        if master is None and not isinstance(self, Tk):
            master = application.roots[0] if application.roots else Tk()
        self.master, self.tk = master, self
        self._children: list[Widget] = []
        self._options: dict[str, Any] = {"bg": GREY}
        self._bindings = Bindings()
        self._exists = True
        self._is_packed = False
        if master is not None:
            master._children.append(self)
        Widget.configure(self, cnf, **options)

    def __getattr__(self, name: str) -> Any:
        plain = name.removeprefix("wm_").removeprefix("grid_")
        if plain in _GRANTED or name.endswith("_propagate"):
            return lambda *args, **options: None
        if plain in _WITHOUT_EFFECT:
            return lambda *args, **options: no_effect(name)
        if plain != name and hasattr(type(self), plain):
            return getattr(self, plain)
        raise AttributeError(f"{type(self).__name__} has no '{name}' in Quarters.")

    def __deepcopy__(self, memo: object) -> "Widget":
        return self

    # Options

    def configure(self, cnf: Any = None, **options: Any) -> None:
        given = {**(cnf or {}), **options}.items()
        changes = {_SHORT.get(name, name): value for name, value in given if value is not None}
        colour_of(changes.get("bg", ""))
        if changes.get("cursor"):
            no_effect("cursor")
        self._options.update(changes)
        self._reconfigure(changes)

    config = configure

    def _reconfigure(self, changes: dict[str, Any]) -> None:
        """For the widgets that show their options."""

    def cget(self, option: str) -> Any:
        return self._options.get(_SHORT.get(option, option), "")

    __getitem__ = cget

    def __setitem__(self, option: str, value: object) -> None:
        self.configure({option: value})

    # Layout is the host's: the canvas is the picture, and controls stand beside it.

    def pack(self, *args: object, **options: object) -> None:
        self._is_packed = True
        self._manage(True)

    def pack_forget(self) -> None:
        self._is_packed = False
        self._manage(False)

    grid = place = pack
    grid_forget = grid_remove = place_forget = pack_forget

    def _manage(self, is_shown: bool) -> None:
        for child in self._children:
            child._manage(is_shown and child._is_packed)

    def destroy(self) -> None:
        for child in self._children[:]:
            child.destroy()
        if self._exists and self.master is not None:
            self.master._children.remove(self)
        if application.focus is self:
            application.focus = None
        self._exists = False
        self._manage(False)

    # Events

    def bind(self, sequence: str, func: Handler, add: object = None) -> str:
        self._bindings.bind(sequence, func, add)
        return sequence

    def unbind(self, sequence: str, funcid: object = None) -> None:
        self._bindings.unbind(sequence)

    def bind_all(self, sequence: str, func: Handler, add: object = None) -> None:
        application.bindings.bind(sequence, func, add)

    def unbind_all(self, sequence: str) -> None:
        application.bindings.unbind(sequence)

    def focus_set(self) -> None:
        application.focus = self

    focus = focus_force = focus_set

    def _bindings_for(self, event: Event) -> Iterator[Bindings]:
        yield self._bindings
        if (root := self.winfo_toplevel()) is not self:
            yield root._bindings

    def _has_handlers(self) -> bool:
        return bool(self._bindings)

    # The loop

    def after(self, ms: float, func: Callable[..., object] | None = None, *args: Any) -> str | None:
        return application.after(ms, func, *args)

    def after_idle(self, func: Callable[..., object], *args: Any) -> str | None:
        return application.after(0, func, *args)

    def after_cancel(self, id: str) -> None:
        application.cancel(id)

    def update(self) -> None:
        self._require_open()
        application.update()

    def update_idletasks(self) -> None:
        application.update_picture()

    def mainloop(self, n: int = 0) -> None:
        application.mainloop()

    def quit(self) -> None:
        application.is_quitting = True

    def call(self, *words: object) -> None:
        """Programs use Tcl only to ask the window manager for something."""
        if words[:1] != ("wm",):
            refusing(" ".join(map(str, words)))()
        if "-topmost" not in words:
            no_effect(" ".join(map(str, words[:2])))

    def bell(self) -> None:
        from quarters.libraries.standard.winsound import MessageBeep

        MessageBeep()

    def _require_open(self) -> None:
        if not self._exists:
            raise Closed

    # Questions. The window lies at the desktop's top left corner.

    def winfo_toplevel(self) -> "Widget":
        return self if self.master is None else self.master.winfo_toplevel()

    def winfo_children(self) -> list["Widget"]:
        return self._children[:]

    def winfo_exists(self) -> int:
        return int(self._exists)

    def winfo_width(self) -> int:
        return application.canvas._size[0] if application.canvas else 200

    def winfo_height(self) -> int:
        return application.canvas._size[1] if application.canvas else 200

    winfo_reqwidth, winfo_reqheight = winfo_width, winfo_height

    def winfo_screenwidth(self) -> int:
        return DESKTOP_WIDTH

    def winfo_screenheight(self) -> int:
        return DESKTOP_HEIGHT

    def winfo_x(self) -> int:
        return 0

    winfo_y = winfo_rootx = winfo_rooty = winfo_vrootx = winfo_vrooty = winfo_x

    def winfo_pointerxy(self) -> tuple[int, int]:
        return session.input.pointer

    def winfo_pointerx(self) -> int:
        return session.input.pointer[0]

    def winfo_pointery(self) -> int:
        return session.input.pointer[1]

    def winfo_rgb(self, color: str) -> tuple[int, ...]:
        return tuple(channel * 257 for channel in channels(colour_of(color))[:3])


class Frame(Widget):
    """Holds other widgets."""


class Tk(Widget):
    def __init__(self, *args: object, **options: object) -> None:
        super().__init__()
        self._title = "tk"
        self._is_withdrawn = False
        self._on_close: Callable[[], object] = self.destroy
        application.roots.append(self)

    def title(self, string: object = None) -> str:
        if string is not None:
            self._title = str(string)
            session.decorate(title=self._title)
        return self._title

    def geometry(self, newGeometry: str = "") -> str:
        if size := re.match(r"=?(\d+)x(\d+)", newGeometry):
            self._options.update(width=int(size[1]), height=int(size[2]))
            if application.canvas and application.canvas.winfo_toplevel() is self:
                application.canvas._fit()
        return f"{self.winfo_width()}x{self.winfo_height()}+0+0"

    def protocol(self, name: str, func: Callable[[], object]) -> None:
        if name == "WM_DELETE_WINDOW":
            self._on_close = func

    def attributes(self, *words: object, **options: object) -> None:
        for name in (*words[::2], *(f"-{name}" for name in options)):
            if name != "-topmost":
                no_effect(str(name))

    def state(self, newstate: str | None = None) -> str:
        if newstate in ("normal", "withdrawn"):
            self._is_withdrawn = newstate == "withdrawn"
        elif newstate:
            no_effect(newstate)
        return "withdrawn" if self._is_withdrawn else "normal"

    def withdraw(self) -> None:
        self._is_withdrawn = True

    def deiconify(self) -> None:
        self._is_withdrawn = False

    def destroy(self) -> None:
        super().destroy()
        if self in application.roots:
            application.roots.remove(self)
        if not application.roots:
            application.cancel_all()
            session.is_closed = True

    def _is_wanted(self) -> bool:
        """A hidden window that is there for dialogs keeps no program alive."""
        return not self._is_withdrawn or application.timers.next_due() is not None
