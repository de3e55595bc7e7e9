"""What the borrowed modules take from their native helper, `cmu_graphics_helpers`."""

from types import SimpleNamespace

from quarters.core.commands import LINEAR, RADIAL
from quarters.libraries.cmu_graphics import geometry
from quarters.libraries.cmu_graphics.canvas import Canvas
from quarters.libraries.cmu_graphics.media import Playback
from quarters.libraries.cmu_graphics.window import window


class Gradient:
    """Each gives the beginning of an ink."""

    @staticmethod
    def LinearGradient(x: float, y: float, end_x: float, end_y: float) -> tuple[float, ...]:
        return LINEAR, x, y, end_x, end_y

    @staticmethod
    def RadialGradient(x: float, y: float, radius: float) -> tuple[float, ...]:
        return RADIAL, x, y, x + radius, y


pygeo = SimpleNamespace(edgesIntersect=geometry.edges_cross, union=geometry.union)
wyvern = SimpleNamespace(
    FontSlant=SimpleNamespace(NORMAL=False, ITALIC=True),
    FontWeight=SimpleNamespace(NORMAL=False, BOLD=True),
    Gradient=Gradient,
    ImageSurface=lambda width, height: SimpleNamespace(canvas=Canvas()),
    WyvernSound=Playback,
    quit=window.close,
    run=window.run,
    set_active_screen=window.change_screen,
    set_cursor_visible=window.show_pointer,
    set_fullscreen=lambda is_on: None,  # the size of the view is the player's choice
    set_size=window.open,
    set_steps_per_second=window.set_rate,
)
