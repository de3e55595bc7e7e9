"""The libraries that go by the name of p5 or Processing, and where one call has two meanings."""

from dataclasses import dataclass, replace

from quarters.core.commands import WHITE, rgba

Ranges = tuple[float, float, float, float]
BYTES: Ranges = (255, 255, 255, 255)


@dataclass
class Dialect:
    """The defaults are those of the Raspberry Pi Foundation's editor, which runs on p5.js."""

    family: str = "codeclub"  # or "pypi" or "processing"
    size: tuple[int, int] = (100, 100)
    blank: int = WHITE  # the page shows through a canvas that is transparent
    hue_ranges: Ranges | None = (360, 100, 100, 1)  # None: each color_mode() sets them anew
    returns_from_run: bool = True  # after the first frame, and the rest follow the last line
    matrix_holds_style: bool = True  # push_matrix() and push_style() are one and the same
    scales_only_x: bool = True  # with one number
    scales_strokes: bool = True
    sharp_strokes: bool = False  # a thin line lies on a row of pixels, and not between two
    fills_overlaps: bool = True  # of a shape whose outline crosses itself
    true_arc_angles: bool = True  # else they are those of the circle before it is squeezed
    resizes_images: bool = False  # drawing one at another size changes it for good
    text_size: float = 12
    text_anchor: str = "BASELINE"
    black_text: bool = True  # until fill() is called
    outlines_text: bool = True  # once stroke() is called
    text_boxes: bool = False  # text() heeds a width and a height
    is_vispy: bool = False  # its text is a picture, its point a circle, its handlers follow draw()


CODE_CLUB = Dialect()
_PLAIN = Dialect(
    blank=rgba(204, 204, 204),
    hue_ranges=None,
    returns_from_run=False,
    matrix_holds_style=False,
    scales_only_x=False,
    true_arc_angles=False,
    black_text=False,
)
PYPI = replace(
    _PLAIN,
    family="pypi",
    size=(360, 360),
    scales_strokes=False,
    sharp_strokes=True,
    fills_overlaps=False,
    resizes_images=True,
    text_size=10,
    text_anchor="TOP",
    is_vispy=True,
)
SKIA = replace(_PLAIN, family="pypi", size=(600, 400), blank=rgba(0, 0, 0))
PROCESSING = replace(
    _PLAIN, family="processing", sharp_strokes=True, outlines_text=False, text_boxes=True
)
PY5 = replace(CODE_CLUB, family="py5")

dialect = replace(CODE_CLUB)  # the program's


def adopt(chosen: Dialect) -> None:
    vars(dialect).update(vars(chosen))
