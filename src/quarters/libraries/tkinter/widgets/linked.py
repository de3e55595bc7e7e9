"""A widget that shares a value with the program by way of a variable."""

from collections.abc import Callable

from quarters.libraries.tk.cells import Cell, cell_of
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.widget import Widget

LETTERED = table("font=TkDefaultFont foreground=#000000 disabledforeground=#a3a3a3 state=normal")
SELECTING = table(
    "background=#ffffff borderwidth=1 relief=sunken highlightthickness=1 takefocus= "
    "selectbackground=#c3c3c3 selectforeground=#000000 selectborderwidth=0 exportselection=1 "
    "xscrollcommand="
)


class Linked(Widget):
    def _set_up(self) -> None:
        super()._set_up()
        self._links: dict[str, tuple[Cell, Callable[[], object]]] = {}

    def _link(
        self, option: str, changes: Options, follow: Callable[[], object], start: object
    ) -> None:
        """If the option has changed. A variable without a value gets `start`."""
        if option not in changes:
            return
        self._unlink(option)
        if name := str(changes[option]):
            cell = cell_of(name)
            self._links[option] = cell, follow
            if cell.value is None and start is not None:
                cell.set(start)
            cell.watchers[follow] = None
            follow()

    def _unlink(self, option: str) -> None:
        if link := self._links.pop(option, None):
            link[0].watchers.pop(link[1], None)

    def _cell(self, option: str) -> Cell | None:
        return self._links[option][0] if option in self._links else None

    def destroy(self) -> None:
        super().destroy()
        for option in list(self._links):
            self._unlink(option)
