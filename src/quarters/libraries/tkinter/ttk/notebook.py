"""Pages behind a row of tabs."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from quarters.libraries.tk import options
from quarters.libraries.tk.bindings import Event
from quarters.libraries.tk.layout import Manager, Size, layout
from quarters.libraries.tk.lettering import Face, face_of
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.peer import Action, Peer
from quarters.libraries.tk.pen import Pen
from quarters.libraries.tk.questions import peer_of
from quarters.libraries.tk.values import Box, TclError, is_within, text_of
from quarters.libraries.tkinter.ttk.styles import look_up
from quarters.libraries.tkinter.ttk.themed import THEMED, Widget, padding_of

_MANAGER = Manager("notebook")
_TAB = table("text= state=normal sticky=nsew padding=0 image= compound= underline=-1")


class Notebook(Widget):
    kind = "TNotebook"
    defaults: ClassVar = THEMED | table("width=0 height=0 padding=")
    _page: Peer | None = None

    def _reconfigure(self, changes: Options) -> None:
        self._want(*self._size_for(self._pages()))
        layout.stale[self] = None

    def _pages(self) -> list[Peer]:
        return self.held.get(_MANAGER, [])

    def _usable(self) -> list[Peer]:
        return [page for page in self._pages() if page.placing["state"] == "normal"]

    def _tab_look(self, name: str, page: Peer | None = None) -> Any:
        states = (
            {"selected"}
            if page and page is self._page
            else {page.placing["state"]}
            if page
            else set()
        )
        return look_up(f"{self._style()}.Tab", name, states)

    def _tab_face(self) -> Face:
        return face_of(self._tab_look("font"))

    def _tabs(self) -> dict[Peer, Box]:
        (left, top, right, bottom), face = padding_of(self._tab_look("padding")), self._tab_face()
        boxes, x = {}, 0
        for page in (each for each in self._pages() if each.placing["state"] != "hidden"):
            width = left + face.measure(text_of(page.placing["text"])) + right + 2
            boxes[page] = x, 0, (x := x + width), top + face.linespace + bottom + 1
        return boxes

    def _row(self) -> Size:
        return max((box[2:] for box in self._tabs().values()), default=(0, 0))

    def _size_for(self, widgets: list[Peer]) -> Size:
        width, height = (
            self._number(side)
            or max(
                (e.wanted[at] + sum(padding_of(e.placing["padding"])[at::2]) for e in widgets),
                default=0,
            )
            for at, side in enumerate(("width", "height"))
        )
        return max(width + 2, self._row()[0]), height + 2 + self._row()[1]

    def _arrange_own(self, widgets: list[Peer]) -> None:
        self._keep_a_page()
        for page in widgets:
            left, top, right, bottom = padding_of(page.placing["padding"])
            x, y = left + 1, top + 1 + self._row()[1]
            page._put(
                x,
                y,
                (self.width - x - right - 1) * (page is self._page),
                self.height - y - bottom - 1,
            )
        self._repaint()

    def _keep_a_page(self) -> None:
        if self._page not in self._pages() or self._page.placing["state"] == "hidden":
            self._turn_to(next(iter(self._usable()), None))

    def _turn_to(self, page: Peer | None) -> None:
        if page is not self._page and not (page and page.placing["state"] == "disabled"):
            self._page, layout.stale[self] = page, None
            layout.tell(self, "<<NotebookTabChanged>>")

    def _named(self, tab_id: Any) -> Peer:
        name, pages = str(tab_id), self._pages()
        self._keep_a_page()
        if name.startswith("@"):
            x, y = map(int, name[1:].split(","))
            page = next((each for each, box in self._tabs().items() if is_within(box, x, y)), None)
        elif name.isdecimal():
            page = pages[int(name)] if int(name) < len(pages) else None
        else:
            page = self._page if name == "current" else peer_of(tab_id)
        if page is None or page not in pages:
            raise TclError(f"Slave index {name} out of bounds")
        return page

    def add(self, child: Any, **given: Any) -> None:
        page = peer_of(child)
        placing = page.placing if page.manager is _MANAGER else _TAB
        page._hand_to(_MANAGER, self)
        page.placing = placing | {"state": placing["state"].replace("hidden", "normal")}
        self.tab(child, **given)

    def insert(self, pos: Any, child: Any, **given: Any) -> None:
        at = self.index(pos)
        self.add(child, **given)
        peer_of(child)._hand_to(_MANAGER, self, at)

    def forget(self, tab_id: Any) -> None:
        self._named(tab_id)._let_go()
        self._repaint()

    def hide(self, tab_id: Any) -> None:
        self.tab(tab_id, state="hidden")

    def index(self, tab_id: Any) -> int:
        return len(self._pages()) if tab_id == "end" else self._pages().index(self._named(tab_id))

    def select(self, tab_id: Any = None) -> str:
        if tab_id is None:
            self._keep_a_page()
            return str(self._page or "")
        page = self._named(tab_id)
        page.placing["state"] = page.placing["state"].replace("hidden", "normal")
        self._turn_to(page)
        return ""

    def tab(self, tab_id: Any, option: str | None = None, **given: Any) -> Any:
        page, state = self._named(tab_id), given.pop("state", None)
        page.placing |= options.checked(options.given_in(None, given), _TAB)
        page.placing["state"] = state or page.placing["state"]
        layout.stale[self] = None
        shown = {name: options.shown(name, value) for name, value in page.placing.items()}
        return shown[options.full_name(option, _TAB)] if option else shown

    def tabs(self) -> tuple[str, ...]:
        return tuple(map(str, self._pages()))

    def enable_traversal(self) -> None:
        """The arrow keys turn the pages while it has the focus, as they always do."""

    def _uses_keys(self) -> bool:
        return True

    def _actions(self) -> Iterable[Action]:
        return [(text_of(e.placing["text"]), partial(self._turn_to, e)) for e in self._usable()]

    def _caption_at(self, x: int, y: int) -> str | None:
        left, top = self._corner()
        pages = (page for page, box in self._tabs().items() if is_within(box, x - left, y - top))
        return next((text_of(page.placing["text"]) for page in pages), None)

    def _on_press(self, event: Event, clicks: int) -> None:
        for page, box in self._tabs().items():
            if is_within(box, event.x, event.y):
                self._turn_to(page)

    def _on_key(self, event: Event) -> None:
        usable, way = self._usable(), {"Left": -1, "Right": 1}.get(event.keysym)
        if way and self._page in usable:
            self._turn_to(usable[(usable.index(self._page) + way) % len(usable)])

    def _paint_content(self, pen: Pen) -> None:
        left, top, _, _ = padding_of(self._tab_look("padding"))
        pen.edges((0, self._row()[1], self.width, self.height), 1, "raised", self._background())
        for page, (x, y, right, bottom) in self._tabs().items():
            is_shown = page is self._page
            with pen.within((x, y, right, bottom + is_shown)):
                pen.slab(
                    (x, y + 2 * (not is_shown), right, bottom + 2),
                    1,
                    "raised",
                    self._tab_look("background", page),
                )
            if is_shown and self._has_focus():
                pen.ring((x + 2, y + 2, right - 2, bottom - 1), 1, "#808080")
            ink = self._tab_look("foreground", page)
            pen.text(text_of(page.placing["text"]), x + left + 1, top + 1, self._tab_face(), ink)
