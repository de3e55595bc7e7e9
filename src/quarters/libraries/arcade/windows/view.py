"""arcade.View."""

from functools import cached_property
from typing import Any

from quarters.libraries.arcade.colours import RGB
from quarters.libraries.arcade.dialect import IS_2
from quarters.libraries.arcade.windows.handlers import Handlers
from quarters.libraries.arcade.windows.loop import get_window
from quarters.libraries.borrowed import borrowed
from quarters.libraries.properties import derived


class View(Handlers):
    window: Any = None
    background_color: RGB | None = None

    size = derived(lambda self: self.window.get_size())
    width = derived(lambda self: self.window.width)
    height = derived(lambda self: self.window.height)
    center = derived(lambda self: (self.window.width / 2, self.window.height / 2))
    center_x = derived(lambda self: self.window.width / 2)
    center_y = derived(lambda self: self.window.height / 2)

    def __init__(self, window: Any = None, background_color: RGB | None = None) -> None:
        self.window = window or get_window()
        if background_color:
            self.background_color = background_color

    def clear(self, color: RGB | None = None, *args: Any, **kwargs: Any) -> None:
        self.window.clear(color or self.background_color, *args, **kwargs)

    def on_show(self) -> Any: ...
    def on_show_view(self) -> Any: ...
    def on_hide_view(self) -> Any: ...

    if IS_2:  # in arcade 3, a view makes and enables its own manager

        @cached_property
        def section_manager(self) -> Any:
            return borrowed("arcade.sections").SectionManager(self)

        @property
        def has_sections(self) -> bool:
            return bool(getattr(vars(self).get("section_manager"), "has_sections", False))

        def add_section(self, section: object, at_index: int | None = None) -> None:
            self.section_manager.add_section(section, at_index)
