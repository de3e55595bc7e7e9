"""What all of Tk's widgets have: a name in the tree, options, a place in the stack, and an end."""

import re
from collections import Counter
from fnmatch import fnmatchcase
from typing import Any, ClassVar

from quarters.libraries.assets import read_asset
from quarters.libraries.tk import images, options, values
from quarters.libraries.tk.bindings import bound_kinds
from quarters.libraries.tk.delivery import (
    clipboard,
    deliver,
    note_missing_handler,
    programs_line,
    suspect,
)
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.geometry import Held, Holding
from quarters.libraries.tk.layout import layout
from quarters.libraries.tk.lettering import Face, face_of
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.questions import peer_of
from quarters.libraries.tk.values import GREY, Closed, TclError, text_of

BORDERED = table(
    f"background={GREY} borderwidth=0 relief=flat cursor= takefocus=0 highlightthickness=0 "
    f"highlightbackground={GREY} highlightcolor=#000000"
)
_database: list[tuple[str, str, object]] = []  # of option_add: which widgets, which option, value


class Misc(Holding):
    aliases: ClassVar = {"lift": "tkraise"}
    defaults: ClassVar[Options] = BORDERED

    def __init__(self, parent: "Misc | None", given: Options) -> None:
        super().__init__(parent)
        self.class_name = str(given.pop("class", vars(type(self)).get("kind", type(self).__name__)))
        self._names: Counter[str] = Counter()
        name = str(given.pop("name", "")) or (parent._new_name(self.public) if parent else "")
        self.path = parent._path_of(name) if parent else "."
        self.options = {**self.defaults}
        changes = self._checked({**self._from_database(), **given})
        public = self.public
        public.master, public.children, public._w = parent and parent.public, {}, self.path
        public.widgetName, public._name = type(self).__name__.lower(), name
        if parent:
            public.tk = parent.public.tk
            if (namesake := parent.public.children.get(name)) is not None:
                namesake.destroy()
            parent.children.append(self)
            parent.public.children[name] = public
        self.options.update(changes)
        self._set_up()
        self._reconfigure(self.options)

    def __repr__(self) -> str:
        kind = type(self.public)
        return f"<{kind.__module__}.{kind.__qualname__} object {self.path}>"

    def _new_name(self, child: object) -> str:
        self._names[kind := type(child).__name__.lower()] += 1
        return f"!{kind}{self._names[kind] if self._names[kind] > 1 else ''}"

    def _set_up(self) -> None:
        """Makes the widget's own state, before its options are first applied."""

    # Options

    def configure(self, cnf: Any = None, **given: Any) -> Any:
        if isinstance(cnf, str) or not (cnf or given):
            return options.listed(self.options, self.defaults, cnf)
        self._require_open()
        self._note_slips(given)
        self._apply(self._checked(options.given_in(cnf, given)))
        return None

    config = configure

    def _checked(self, given: Options) -> Options:
        return options.checked(given, self.defaults)

    def _apply(self, changes: Options) -> None:
        self.options.update(changes)
        self._reconfigure(changes)
        self._repaint()

    def _reconfigure(self, changes: Options) -> None:
        """Follows its options, and says what size it wants."""
        self._keep_clear((self._inset(),) * 4)

    def _refresh(self, cause: object = None) -> None:
        """A font, a style or a picture has changed."""
        if not isinstance(cause, images.Picture) or cause in self.options.values():
            self._apply({})

    def _note_slips(self, given: Options) -> None:
        if given.get("command", "") is None:
            note_missing_handler("command")
        if hasattr(given.get("text"), "trace_add"):
            suspect("variable_as_text", programs_line())

    def _face(self) -> Face:
        return face_of(self.options["font"])

    def cget(self, key: str) -> Any:
        name = options.full_name(key.removesuffix("_"), self.defaults)
        return options.shown(name, self.options[name])

    def __getitem__(self, key: str) -> Any:
        if not isinstance(key, str):
            raise TypeError(f'can only concatenate str (not "{type(key).__name__}") to str')
        return self.cget(key)

    def __setitem__(self, key: str, value: object) -> None:
        self.public.configure({key: value})

    def keys(self) -> list[str]:
        return [*self.defaults, *(n for n, full in options.SHORT.items() if full in self.defaults)]

    def option_add(self, pattern: str, value: object, priority: object = None) -> None:
        *owners, option = re.split(r"[.*]", pattern)
        _database.append((owners[-1] if owners else "", option.lower(), value))

    def option_readfile(self, fileName: str, priority: object = None) -> None:
        for line in read_asset(fileName).decode().splitlines():
            pattern, colon, value = line.partition(":")
            if colon and not line.startswith(("!", "#")):
                self.option_add(pattern.strip(), value.strip())

    def option_clear(self) -> None:
        _database.clear()

    def option_get(self, name: str, className: str) -> str:
        return text_of(self._from_database().get(name.lower(), ""))

    def _from_database(self) -> Options:
        names = self.class_name, self.path.rpartition(".")[2]
        return {
            option: value
            for owner, option, value in _database
            if option in self.defaults and any(fnmatchcase(name, owner or "*") for name in names)
        }

    def tk_setPalette(self, *args: str, **given: str) -> None:
        colours = {name.lower(): value for name, value in given.items()}
        colours.update(zip(args[::2], args[1::2], strict=True) if args[1:] else ())
        back = colours.setdefault("background", args[0] if args else GREY)
        red, green, blue = self.winfo_rgb(back)
        front = "black" if red + 1.5 * green + 0.5 * blue > 100_000 else "white"
        front = colours.setdefault("foreground", front)
        colours = {
            "activebackground": back, "highlightbackground": back, "activeforeground": front,
            "insertbackground": front, "highlightcolor": front, **colours,
        }  # fmt: skip
        _database.extend(("", name, value) for name, value in colours.items())
        for widget in desktop.each_widget():
            if isinstance(widget, Misc):
                own, usual = widget.options, widget.defaults
                widget._apply({n: c for n, c in colours.items() if own.get(n, 0) == usual.get(n)})

    # The stack, and the end

    def tkraise(self, aboveThis: Any = None) -> None:
        self._restack(aboveThis, 1)

    def lower(self, belowThis: Any = None) -> None:
        self._restack(belowThis, 0)

    def _restack(self, neighbour: Any, is_above: int) -> None:
        order: list[Any] = (
            desktop.stacked if self.is_window or not self.parent else self.parent.children
        )
        if self in order:
            order.remove(self)
            lineage = () if neighbour is None else peer_of(neighbour)._lineage()
            at = next((order.index(each) + is_above for each in lineage if each in order), None)
            order.insert(len(order) * is_above if at is None else at, self)
            layout.has_moved = True

    def destroy(self) -> None:
        if not self.exists:
            return
        self.exists = False
        for child in list(self.public.children.values()):
            child.destroy()
        if "Destroy" in bound_kinds:
            deliver(self, "Destroy")
        for widgets in self.held.values():
            for widget in widgets[:]:
                widget._let_go()
        self._let_go()
        if self.parent:
            self.parent.children.remove(self)
            self.parent.public.children.pop(self.path.rpartition(".")[2], None)
        if self.window.focused is self:
            self.window.focused = None
        self.grab_release()

    # The rest

    def bell(self, displayof: object = 0) -> None:
        from quarters.libraries.standard.winsound import MessageBeep

        MessageBeep()

    def clipboard_clear(self, **given: object) -> None:
        clipboard.clear()

    def clipboard_append(self, string: object, **given: object) -> None:
        clipboard.append(text_of(string))

    def clipboard_get(self, **given: object) -> str:
        if not clipboard:
            raise TclError('CLIPBOARD selection doesn\'t exist or form "STRING" not defined')
        return "".join(clipboard)

    def selection_get(self, selection: str = "PRIMARY", **given: object) -> str:
        if selection == "CLIPBOARD":
            return self.clipboard_get()
        texts = (each._selected_text() for each in (desktop.focus or self, *desktop.each_widget()))
        if not (text := next(filter(None, texts), "")):
            raise TclError('PRIMARY selection doesn\'t exist or form "STRING" not defined')
        return text

    def selection_clear(self, *words: Any, **given: Any) -> Any:
        for each in desktop.each_widget():
            each._unselect()

    def image_names(self) -> tuple[str, ...]:
        return tuple(images.by_name)

    def setvar(self, name: str = "PY_VAR", value: object = "1") -> None:
        self.public.tk.setvar(name, value)

    def getvar(self, name: str = "PY_VAR") -> Any:
        return self.public.tk.getvar(name)

    def getint(self, s: object) -> int:
        return int(s)  # type: ignore[call-overload, no-any-return]

    def getdouble(self, s: object) -> float:
        return float(s)  # type: ignore[arg-type]

    def getboolean(self, s: object) -> bool:
        return values.truth_of(s)


def master_of(master: Any) -> Misc:
    """Without one, the first window, which is made if there is none."""
    if master is None:
        from quarters.libraries.tk.windows import default_root

        return default_root()
    if not hasattr(master, "_peer"):
        raise AttributeError(f"{type(master).__name__!r} object has no attribute 'tk'")
    if not master._peer.exists:
        raise TclError(f'bad window path name "{master}"') if desktop.roots else Closed
    return master._peer  # type: ignore[no-any-return]


class Widget(Misc, Held):
    """Any but a window."""

    def __init__(self, master: Any = None, cnf: Any = None, **given: Any) -> None:
        self._note_slips(given)
        super().__init__(master_of(master), options.given_in(cnf, given))
