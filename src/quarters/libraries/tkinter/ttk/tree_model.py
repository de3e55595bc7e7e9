"""A tree view's items and columns, and what a program does with them."""

from collections.abc import Iterator
from itertools import count
from typing import Any, ClassVar

from quarters.libraries.tk import options
from quarters.libraries.tk.bindings import Bindings
from quarters.libraries.tk.layout import layout
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.scrolling import Scrolling
from quarters.libraries.tk.values import TclError, text_of, truth_of, words_of
from quarters.libraries.tkinter.ttk.themed import Widget

_ITEM = table("text= image= values= open=0 tags=")
_COLUMN = table("width=200 minwidth=20 stretch=1 anchor=w id=")
_HEADING = table("text= image= anchor=center command= state=")
_TAG = table("foreground= background= font= image=")


class Node:
    def __init__(self, name: str) -> None:
        self.name, self.options = name, {**_ITEM}
        self.parent: Node | None = None
        self.children: list[Node] = []

    def below(self, only_open: bool = False, depth: int = 0) -> Iterator[tuple["Node", int]]:
        for child in self.children:
            yield child, depth
            if child.children and (not only_open or truth_of(child.options["open"])):
                yield from child.below(only_open, depth + 1)

    def texts(self, option: str) -> list[str]:
        return list(map(text_of, words_of(self.options[option])))


def _as_number(text: str) -> str | int:
    """tkinter does this to each value when it gives all of an item's options."""
    return int(text) if text.removeprefix("-").isdecimal() else text


class TreeModel(Widget, Scrolling):
    # A peer has attributes by some of these names, and Python has the others.
    aliases: ClassVar = {
        "reattach": "move", "exists": "_has", "parent": "_parent_of", "next": "_after",
        "set": "_cell", "focus": "_focus_on",
    }  # fmt: skip

    def _set_up(self) -> None:
        super()._set_up()
        self.nodes = {"": Node("")}
        self.selected: set[Node] = set()
        self.focused: Node | None = None
        self.columns: dict[str, Options] = {}
        self.headings: dict[str, Options] = {}
        self.tag_looks: dict[str, Options] = {}
        self.tag_bindings: dict[str, Bindings] = {}
        self._numbers = count(1)

    def _reconfigure(self, changes: Options) -> None:
        for name in ("#0", *self._column_names()):
            self.columns.setdefault(name, _COLUMN | {"id": name * (name != "#0")})
            self.headings.setdefault(name, {**_HEADING})

    def _changed(self) -> None:
        self._repaint()

    def _settings(self, now: Options, option: str | None, given: Options) -> Any:
        now.update(options.checked(options.given_in(None, given), now))
        if given:
            self._apply({})
        shown = {name: options.shown(name, value) for name, value in now.items()}
        return shown[options.full_name(option, now)] if option else None if given else shown

    # Columns

    def _column_names(self) -> list[str]:
        return list(map(text_of, words_of(self.options["columns"])))

    def _displayed(self) -> list[str]:
        wanted = list(map(text_of, words_of(self.options["displaycolumns"])))
        return self._column_names() if wanted == ["#all"] else list(map(self._column, wanted))

    def _column(self, column: object) -> str:
        name, names = text_of(column), self._column_names()
        if name == "#0" or name in names:
            return name
        among = ["#0", *self._displayed()] if name.startswith("#") else names
        if not (number := name.lstrip("# ")).isdecimal() or int(number) >= len(among):
            raise TclError(f"Invalid column index {name}")
        return among[int(number)]

    def column(self, column: object, option: str | None = None, **given: Any) -> Any:
        return self._settings(self.columns[self._column(column)], option, given)

    def heading(self, column: object, option: str | None = None, **given: Any) -> Any:
        return self._settings(self.headings[self._column(column)], option, given)

    # Items

    def _node(self, item: object) -> Node:
        if (name := text_of(item) if item != () else "") not in self.nodes:
            raise TclError(f"Item {name} not found")
        return self.nodes[name]

    def _nodes(self, items: tuple[Any, ...]) -> list[Node]:
        is_list = len(items) == 1 and isinstance(items[0], tuple | list)
        return [self._node(each) for each in (items[0] if is_list else items)]

    def insert(self, parent: object, index: Any, iid: object = None, **given: Any) -> str:
        self._require_open()
        iid = given.pop("id", iid)
        unused = (name for number in self._numbers if (name := f"I{number:03X}") not in self.nodes)
        node = Node(next(unused) if iid is None else text_of(iid))
        if node.name in self.nodes:
            raise TclError(f"Item {node.name} already exists")
        node.options.update(options.checked(options.given_in(None, given), _ITEM))
        self._attach(node, self._node(parent), index)
        self.nodes[node.name] = node
        return node.name

    def _attach(self, node: Node, parent: Node | None, index: Any = "end") -> None:
        if node.parent:
            node.parent.children.remove(node)
        node.parent = parent
        if parent:
            parent.children.insert(
                len(parent.children) if index == "end" else max(0, int(index)), node
            )
        self._changed()

    def move(self, item: object, parent: object, index: Any) -> None:
        self._attach(self._node(item), self._node(parent), index)

    def detach(self, *items: object) -> None:
        for node in self._nodes(items):
            self._attach(node, None)

    def delete(self, *items: object) -> None:
        for node in self._nodes(items):
            self._attach(node, None)
            gone = {node, *(each for each, _ in node.below())}
            for each in gone:
                self.nodes.pop(each.name, None)
            self._select(self.selected - gone) if self.selected & gone else None
            self.focused = None if self.focused in gone else self.focused

    def set_children(self, item: object, *newchildren: object) -> None:
        self.detach(self.get_children(item))
        for child in newchildren:
            self.move(child, item, "end")

    def get_children(self, item: object = None) -> tuple[str, ...]:
        return tuple(child.name for child in self._node("" if item is None else item).children)

    def _has(self, item: object) -> bool:
        return text_of(item) in self.nodes

    def _parent_of(self, item: object) -> str:
        return parent.name if (parent := self._node(item).parent) else ""

    def index(self, item: object) -> int:
        node = self._node(item)
        return node.parent.children.index(node) if node.parent else 0

    def _after(self, item: object) -> str:
        return "".join(self.get_children(self._parent_of(item))[self.index(item) + 1 :][:1])

    def prev(self, item: object) -> str:
        return "".join(self.get_children(self._parent_of(item))[: self.index(item)][-1:])

    def item(self, item: object, option: str | None = None, **given: Any) -> Any:
        node = self._node(item)
        if given:
            node.options.update(options.checked(options.given_in(None, given), _ITEM))
            self._changed()
        elif option:
            name = options.full_name(option, _ITEM)
            return (
                tuple(node.texts(name)) or "" if name in ("values", "tags") else node.options[name]
            )
        lists = {n: list(map(_as_number, node.texts(n))) or "" for n in ("values", "tags")}
        return None if given else node.options | lists

    def _cell(self, item: object, column: object = None, value: object = None) -> Any:
        node, names = self._node(item), self._column_names()
        values = node.texts("values")
        if column is None:
            return dict(zip(names, values, strict=False))
        values += [""] * (len(names) - len(values))
        at = names.index(self._column(column))
        if value is None:
            return values[at]
        self.item(item, values=[*values[:at], value, *values[at + 1 :]])
        return ""

    # The selection, and tags

    def _select(self, nodes: set[Node]) -> None:
        self.selected = nodes
        layout.tell(self, "<<TreeviewSelect>>")
        self._repaint()

    def selection(self) -> tuple[str, ...]:
        return tuple(node.name for node, _ in self.nodes[""].below() if node in self.selected)

    def selection_set(self, *items: object) -> None:
        self._select({*self._nodes(items)})

    def selection_add(self, *items: object) -> None:
        self._select(self.selected.union(self._nodes(items)))

    def selection_remove(self, *items: object) -> None:
        self._select(self.selected.difference(self._nodes(items)))

    def selection_toggle(self, *items: object) -> None:
        self._select(self.selected.symmetric_difference(self._nodes(items)))

    def _focus_on(self, item: object = None) -> str:
        if item is not None:
            self.focused = self._node(item)
        return self.focused.name if self.focused and item is None else ""

    def tag_configure(self, tagname: str, option: str | None = None, **given: Any) -> Any:
        return self._settings(self.tag_looks.setdefault(str(tagname), {**_TAG}), option, given)

    def tag_bind(self, tagname: str, sequence: str | None = None, callback: Any = None) -> None:
        self.tag_bindings.setdefault(str(tagname), Bindings()).bind(sequence, callback)

    def tag_has(self, tagname: str, item: object = None) -> Any:
        if item is not None:
            return tagname in self._node(item).texts("tags")
        return tuple(name for name, node in self.nodes.items() if tagname in node.texts("tags"))
