"""`window.ctx`: as much of arcade's OpenGL context as cameras and widgets need."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from quarters.core.commands import ADDED, MULTIPLIED, rgba
from quarters.core.picture import Surface
from quarters.libraries.arcade import gl
from quarters.libraries.arcade.colours import RGB, colour_of
from quarters.libraries.arcade.dialect import IS_2
from quarters.libraries.arcade.painting.easel import Area, Easel, Point
from quarters.libraries.arcade.windows.loop import application, get_window
from quarters.libraries.borrowed import borrowed, no_shaders
from quarters.libraries.current import session

if TYPE_CHECKING:
    from quarters.libraries.arcade.textures.texture import Texture

Matrix = Sequence[float]  # sixteen numbers, column by column
Edges = tuple[float, float, float, float]  # left, right, bottom, top

_IDENTITY = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
_STYLES = {
    gl.BLEND_ADDITIVE: ADDED,
    gl.BLEND_PREMULTIPLIED_ALPHA: ADDED,
    (gl.DST_COLOR, gl.ZERO): MULTIPLIED,
}


def style_of(blend_function: Sequence[int]) -> int:
    return _STYLES.get((blend_function[0], blend_function[1]), 0)


def easel() -> Easel:
    context = (application.window or get_window())._ctx
    return context.easel or context.set_up_easel()


def _orthogonal(left: float, right: float, bottom: float, top: float) -> Matrix:
    width, height = right - left, top - bottom
    if not (width and height):
        raise ValueError("A viewport needs different left and right, and bottom and top.")
    shift = -(right + left) / width, -(top + bottom) / height
    return (2 / width, 0, 0, 0, 0, 2 / height, 0, 0, 0, 0, -0.01, 0, *shift, 0, 1)


def _setting(name: str) -> property:
    """An attribute that the easel depends on."""

    def put(self: Any, value: object) -> None:
        setattr(self, name, value)
        self.ctx.easel = None

    return property(lambda self: getattr(self, name), put)


@lru_cache(64)
def _to_pixels(
    p: Matrix, v: Matrix, viewport: Area, rows: int
) -> tuple[float, float, float, float, float, float]:
    """From a projection and a view."""
    left, bottom, width, height = viewport
    numbers = [
        half * sum(p[row + 4 * k] * v[column + k] for k in range(4))
        for column in (0, 4, 12)
        for row, half in ((0, width / 2), (1, -height / 2))
    ]
    numbers[4] += left + width / 2
    numbers[5] += rows - bottom - height / 2
    # Dividing by a size and multiplying by it must give exactly 1 again.
    a, b, c, d, e, f = (round(number, 9) for number in numbers)
    return a, b, c, d, e, f


class Framebuffer:
    viewport, scissor = _setting("_viewport"), _setting("_scissor")

    def __init__(self, ctx: "Context", surface: Surface, is_default: bool = False) -> None:
        self.ctx, self.surface, self.is_default = ctx, surface, is_default
        self.size = self.width, self.height = surface.width, surface.height
        self._viewport: Area = (0, 0, *self.size)
        self._scissor: Area | None = None

    @cached_property
    def rect(self) -> Any:
        return borrowed("arcade").LBWH(0, 0, *self.size)

    def use(self) -> None:
        self.ctx.fbo, self.ctx.easel = self, None

    @contextmanager
    def activate(self) -> Iterator["Framebuffer"]:
        before = self.ctx.fbo
        self.use()
        try:
            yield self
        finally:
            before.use()

    def clear(
        self,
        color: RGB | None = None,
        color_normalized: Sequence[float] | bool | None = None,
        viewport: Area | None = None,
        normalized: bool = False,
    ) -> None:
        """arcade 2's second argument says that the first is normalized."""
        colour = 0
        if isinstance(color_normalized, Sequence):
            colour = rgba(*(255 * part for part in color_normalized))
        elif color:
            colour = colour_of(
                [255 * part for part in color] if normalized or color_normalized else color
            )
        left, bottom, width, height = viewport or self._viewport
        self.surface.unclip()
        top = self.height - bottom - height
        self.surface.rect(left, top, width, height, colour | 255 * self.is_default, replace=True)
        if self._scissor or self._viewport != (0, 0, *self.size):
            self.ctx.easel = None  # setting it up anew clips again

    def clip(self) -> None:
        left, bottom, width, height = self._viewport
        right, top = left + width, bottom + height
        if self._scissor:
            x, y, width, height = self._scissor
            left, bottom = max(left, x), max(bottom, y)
            right, top = min(right, x + width), min(top, y + height)
        if (left, bottom, right, top) == (0, 0, *self.size):
            self.surface.unclip()
        else:
            self.surface.clip(left, self.height - top, right - left, top - bottom)


class DefaultCamera:
    """One unit of the world is one pixel."""

    def __init__(self, ctx: "Context") -> None:
        self._ctx = ctx

    @property
    def viewport(self) -> Any:
        return self._ctx.screen.rect

    def use(self) -> None:
        ctx = self._ctx
        ctx.current_camera, ctx.scissor, ctx.view_matrix = self, None, _IDENTITY
        ctx.viewport = (0, 0, *ctx.fbo.size)

    @contextmanager
    def activate(self) -> Iterator["DefaultCamera"]:
        before = self._ctx.current_camera
        self.use()
        try:
            yield self
        finally:
            before.use()

    def project(self, world_coordinate: Point) -> Any:
        return borrowed("pyglet.math").Vec2(*world_coordinate[:2])

    def unproject(self, screen_coordinate: Point) -> Any:
        return borrowed("pyglet.math").Vec3(*screen_coordinate)


class Atlas:
    """Textures need no atlas here, but a program draws into one through it."""

    def add(self, texture: "Texture") -> None: ...
    def remove(self, texture: "Texture") -> None: ...

    def update_texture_image(self, texture: "Texture") -> None:
        texture.image = texture.image

    def render_into(
        self, texture: "Texture", projection: Edges | None = None
    ) -> AbstractContextManager[Framebuffer]:
        ctx = get_window()._ctx
        edges = projection or (0, texture.width, 0, texture.height)
        return ctx.drawing_on(Framebuffer(ctx, texture._own_surface()), edges)


class Context:
    blend_func = _setting("_blend_func")
    default_atlas = Atlas()

    def __init__(self, window: object, surface: Surface) -> None:
        self.ctx, self.window = self, window
        self.easel: Easel | None = None
        self.current_camera: Any = DefaultCamera(self)
        self._default_camera = self.current_camera
        self._view: Matrix = _IDENTITY
        self._blend_func = gl.BLEND_DEFAULT
        self._enabled = {gl.BLEND}
        self.replace_screen(surface)
        self.projection_2d = (0, surface.width, 0, surface.height)

    def __getattr__(self, name: str) -> Any:
        if name not in gl.CONSTANTS:
            raise AttributeError(no_shaders(f"ctx.{name}"))
        return gl.CONSTANTS[name]

    def replace_screen(self, surface: Surface) -> None:
        self.screen = self.fbo = Framebuffer(self, surface, is_default=True)
        self.viewport = self.screen.viewport

    active = active_framebuffer = property(lambda self: self.fbo)

    @property
    def viewport(self) -> Area:
        return self.fbo._viewport

    @viewport.setter
    def viewport(self, viewport: Area) -> None:
        self.fbo.viewport = tuple(viewport)
        if self.current_camera is self._default_camera and not IS_2:
            self.projection_2d = (0, max(viewport[2], 1), 0, max(viewport[3], 1))

    @property
    def scissor(self) -> Area | None:
        return self.fbo._scissor

    @scissor.setter
    def scissor(self, scissor: Area | None) -> None:
        self.fbo.scissor = scissor

    @property
    def projection_2d(self) -> Edges:
        return self._edges

    @projection_2d.setter
    def projection_2d(self, edges: Edges) -> None:
        self.projection_matrix, self._edges = _orthogonal(*edges), edges

    @property
    def projection_matrix(self) -> Any:
        return _as_mat4(self._projection)

    @projection_matrix.setter
    def projection_matrix(self, matrix: Matrix) -> None:
        self._projection, self.easel = matrix, None

    projection_2d_matrix = projection_matrix

    @property
    def view_matrix(self) -> Any:
        return _as_mat4(self._view)

    @view_matrix.setter
    def view_matrix(self, matrix: Matrix) -> None:
        self._view, self.easel = matrix, None

    def set_up_easel(self) -> Easel:
        p, v = self._projection, self._view
        if p[3] or p[7] or p[11]:
            raise NotImplementedError(no_shaders("a camera with perspective"))
        transform = _to_pixels(tuple(p), tuple(v), tuple(self.fbo._viewport), self.fbo.height)
        self.fbo.clip()
        self.easel = Easel(self.fbo.surface, transform, style_of(self._blend_func))
        return self.easel

    def new_framebuffer(self, width: float, height: float) -> Framebuffer:
        return Framebuffer(self, session.picture.create(max(int(width), 1), max(int(height), 1)))

    @contextmanager
    def drawing_on(self, framebuffer: Framebuffer, edges: Edges) -> Iterator[Framebuffer]:
        before = self._projection, self._view, self._edges
        self.projection_2d, self.view_matrix = edges, _IDENTITY
        try:
            with framebuffer.activate():
                yield framebuffer
        finally:
            self._projection, self._view, self._edges = before

    def enable(self, *flags: int) -> None:
        self._enabled |= set(flags)

    def disable(self, *flags: int) -> None:
        self._enabled -= set(flags)

    def enable_only(self, *flags: int) -> None:
        self._enabled = set(flags)

    def is_enabled(self, flag: int) -> bool:
        return flag in self._enabled

    @contextmanager
    def enabled(self, *flags: int) -> Iterator[None]:
        before, self._enabled = self._enabled, self._enabled | set(flags)
        try:
            yield
        finally:
            self._enabled = before

    def pyglet_rendering(self) -> AbstractContextManager[None]:
        return nullcontext()


def _as_mat4(matrix: Matrix) -> Any:
    mat4 = borrowed("pyglet.math").Mat4
    return mat4(matrix) if IS_2 else mat4(*matrix)
