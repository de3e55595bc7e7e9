"""What OpenGL's calls have set."""

from dataclasses import dataclass, field

from quarters.core.commands import BLACK, WHITE
from quarters.core.picture import Surface
from quarters.libraries.current import session
from quarters.libraries.opengl import constants as gl
from quarters.libraries.opengl.error import GLError

Box = tuple[int, int, int, int]  # from the bottom left


@dataclass
class State:
    enabled: frozenset[int] = frozenset()
    viewport: Box | None = None
    scissor: Box | None = None
    matrix_mode: int = gl.GL_MODELVIEW
    colour: int = WHITE
    clear_colour: int = BLACK
    blend: tuple[int, int] = (gl.GL_ONE, gl.GL_ZERO)
    shading: int = gl.GL_SMOOTH
    polygon_modes: tuple[int, int] = (gl.GL_FILL, gl.GL_FILL)  # of the front and the back
    front: int = gl.GL_CCW
    culled: int = gl.GL_BACK
    depth_function: int = gl.GL_LESS
    line_width: float = 1
    stipple: tuple[int, int] = (1, 0xFFFF)
    point_size: float = 1
    texture: int = 0
    texture_mode: int = gl.GL_MODULATE
    texture_place: tuple[float, float] = (0, 0)
    raster_place: tuple[float, float] = (0, 0)  # in the window, from the bottom left
    raster_colour: int = WHITE
    zoom: tuple[float, float] = (1, 1)
    saved: list[dict[str, object]] = field(default_factory=list)  # by glPushAttrib

    @property
    def blends(self) -> bool:
        return gl.GL_BLEND in self.enabled and self.blend != (gl.GL_ONE, gl.GL_ZERO)

    @property
    def view(self) -> Box:
        return self.viewport or (0, 0, screen().width, screen().height)


state = State()


def screen() -> Surface:
    if session.picture.screen is None:
        raise GLError("There is no window yet. Call pygame.display.set_mode first.")
    return session.picture.screen
