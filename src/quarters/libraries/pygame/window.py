"""pygame.Window. A run has one window, which is also that of `display`."""

from typing import Any

from quarters.libraries.pygame import display
from quarters.libraries.pygame.base import error
from quarters.libraries.pygame.constants import VALUES
from quarters.libraries.pygame.surface import Surface
from quarters.libraries.reach import no_effect

_WISHES = "set_fullscreen set_icon minimize maximize hide set_modal_for flash"
_WITHOUT_NEED = "set_windowed restore show focus"


class Window:
    id, focused, opacity = 1, True, 1.0
    resizable = borderless = always_on_top = mouse_grabbed = keyboard_grabbed = False
    grab_mouse = grab_keyboard = relative_mouse = utility = opengl = False
    minimum_size = maximum_size = position = (0, 0)
    mouse_rect = None
    _open: "Window | None" = None

    def __init__(
        self,
        title: str = "pygame window",
        size: Any = (640, 480),
        position: Any = None,
        **flags: Any,
    ) -> None:
        if Window._open and display.get_surface():
            raise error("Quarters has one window. Destroy the first before you open another.")
        for name in ("resizable", "borderless", "always_on_top", "opengl"):
            setattr(self, name, bool(flags.get(name)))
        if flags.get("fullscreen") or flags.get("fullscreen_desktop"):
            no_effect("pygame.Window(fullscreen=True)")
        self.size, self.title, Window._open = size, title, self

    @classmethod
    def from_display_module(cls) -> "Window":
        display.get_window_size()  # it fails if there is none
        return object.__new__(cls)

    @property
    def size(self) -> tuple[int, int]:
        return display.get_window_size()

    @size.setter
    def size(self, size: Any) -> None:
        if min(size) <= 0:
            raise ValueError("width or height should not be less than or equal to zero")
        display.set_mode(size, VALUES["OPENGL"] * self.opengl)

    @property
    def title(self) -> str:
        return display.get_caption()[0]

    @title.setter
    def title(self, title: str) -> None:
        display.set_caption(title)

    def get_surface(self) -> Surface:
        return display.open_surface()

    def flip(self) -> None:
        display.flip()

    def destroy(self) -> None:
        Window._open = None
        display.close()


for _name in _WISHES.split():
    setattr(Window, _name, lambda *given, name=_name, **named: no_effect(f"pygame.Window.{name}"))
for _name in _WITHOUT_NEED.split():
    setattr(Window, _name, lambda *given, **named: None)
