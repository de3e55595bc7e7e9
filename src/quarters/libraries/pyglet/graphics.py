"""pyglet.graphics: batches of text and shapes."""

from weakref import WeakKeyDictionary

from quarters.libraries.borrowed import children_of

__path__: list[str] = []
__getattr__ = children_of("pyglet.graphics")


class Group:
    def __init__(self, order: int = 0, parent: "Group | None" = None) -> None:
        self.order, self.parent, self.visible = order, parent, True

    def _lineage(self) -> list["Group"]:
        return [*self.parent._lineage(), self] if self.parent else [self]


OrderedGroup = Group


class Batch:
    """As in pyglet, what the program no longer refers to is no longer drawn."""

    def __init__(self) -> None:
        self._members: WeakKeyDictionary[Drawable, None] = WeakKeyDictionary()

    def draw(self) -> None:
        groups = {each: each.group._lineage() if each.group else [] for each in self._members}
        for each in sorted(groups, key=lambda each: [g.order for g in groups[each]] or [0]):
            if all(group.visible for group in groups[each]):
                each.draw()

    def invalidate(self) -> None: ...


class Drawable:
    visible = True
    group: Group | None = None
    _batch: Batch | None = None

    @property
    def batch(self) -> Batch | None:
        return self._batch

    @batch.setter
    def batch(self, batch: Batch | None) -> None:
        if self._batch:
            self._batch._members.pop(self, None)
        self._batch = batch
        if batch:
            batch._members[self] = None

    def delete(self) -> None:
        self.batch, self.visible = None, False

    def draw(self) -> None:
        raise NotImplementedError
