"""A canvas as Encapsulated PostScript, made from the commands that would paint it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from quarters.core import commands as op
from quarters.core.commands import Command
from quarters.core.picture import LARGEST_SIDE, Surface
from quarters.libraries.assets import read_pixels
from quarters.libraries.tk.anchored_items import Image
from quarters.libraries.tk.options import Options
from quarters.libraries.tk.values import distance_of

if TYPE_CHECKING:
    from quarters.libraries.tk.canvas import Canvas

POINTS_A_PIXEL = 0.75
_FACES = {"sans": ("Helvetica", "", "Oblique"), "mono": ("Courier", "", "Oblique")}
_PROLOGUE = """\
/face { findfont dup length dict copy dup /FID undef dup /Encoding ISOLatin1Encoding put
  /Latin exch definefont exch scalefont setfont } def
/aligned { exch dup stringwidth pop 3 -1 roll mul neg 0 moveto show } def"""


def postscript_of(canvas: "Canvas", given: Options) -> str:
    """With a `file`, it goes there and "" is the result. As on Tk, it has no background."""
    size = canvas._size() if canvas.is_placed else canvas.wanted
    usual = {"x": canvas.origin[0], "y": canvas.origin[1], "width": size[0], "height": size[1]}
    x, y, width, height = (distance_of(given.get(name, usual[name])) for name in usual)
    scale = POINTS_A_PIXEL
    for name, side in (("pageheight", height), ("pagewidth", width)):
        if name in given:
            is_plain = str(given[name]).replace(".", "").isdecimal()  # such a number is in points
            scale = distance_of(given[name]) * (1 if is_plain else POINTS_A_PIXEL) / side
    lines = [
        "%!PS-Adobe-3.0 EPSF-3.0",
        f"%%BoundingBox: 0 0 {round(width * scale)} {round(height * scale)}",
        "%%EndComments",
        _PROLOGUE,
        f"save {scale:g} {-scale:g} scale 0 {-height:g} translate",
        f"0 0 {width:g} {height:g} rectclip",
    ]
    for item in canvas.stack:
        if item.is_shown and isinstance(item, Image):
            lines += _image(item, x, y)
        elif item.is_shown:
            commands: list[Command] = []
            item.draw(Surface(commands, op.SCREEN, LARGEST_SIDE, LARGEST_SIDE), -x, -y)
            lines += (line for command in commands for line in _translated(command))
    text = "\n".join([*lines, "restore showpage", "%%EOF", ""])
    if "file" not in given:
        return text
    with open(given["file"], "w", encoding="ascii") as file:
        file.write(text)
    return ""


def _ink(colour: int) -> str:
    return " ".join(f"{part / 255:.3f}" for part in op.channels(colour)[:3]) + " setrgbcolor"


def _through(points: Command, style: int) -> str:
    pairs = zip(points[::2], points[1::2], strict=True)
    steps = [f"{x:.2f} {y:.2f} {'lineto' if at else 'moveto'}" for at, (x, y) in enumerate(pairs)]
    return "\n".join([*steps, *["closepath"] * (style & op.CLOSED)])


def _translated(command: Command) -> Iterator[str]:
    dashes: Command = ()
    match command:
        case (op.TEXT, _, x, y, size, colour, align, angle, face, text):
            string = "".join(f"\\{byte:03o}" for byte in text.encode("latin-1", "replace"))
            yield f"gsave {x:g} {y:g} translate {angle:g} rotate 1 -1 scale {_ink(colour)}"
            yield f"{size:g} /{_font_for(face)} face ({string}) {align} aligned grestore"
            return
        case (op.RECT, _, x, y, across, down, fill, _):
            yield f"{_ink(fill)} {x:g} {y:g} {across:g} {down:g} rectfill"
            return
        case (op.ELLIPSE, _, x, y, across, down, fill, stroke, width):
            placed = f"{x:g} {y:g} translate {max(across, 0.01):g} {max(down, 0.01):g} scale"
            path, style = f"matrix currentmatrix {placed} 0 0 1 0 360 arc closepath setmatrix", 0
        case (op.PATH, _, fill, stroke, width, style, *points):
            path = _through(tuple(points), style)
        case (op.FIGURE, _, style, width, *_):
            *inks, dashes, corners = op.figure_parts(command[2:])
            (fill, stroke), path = map(op.first_colour, inks), _through(corners, style)
        case _:
            return
    yield f"newpath {path}"
    if fill:
        yield f"gsave {_ink(fill)} eofill grestore"
    if stroke:
        ends, gaps = int(bool(style & op.ROUND)), " ".join(map(str, dashes))
        yield f"{ends} setlinecap {ends} setlinejoin [{gaps}] 0 setdash {width:g} setlinewidth"
        yield f"{_ink(stroke)} stroke"


def _font_for(face: str) -> str:
    family, plain, slanted = _FACES.get(face.partition("-")[0], ("Times", "Roman", "Italic"))
    style = "Bold" * ("bold" in face) + slanted * ("italic" in face) or plain
    return f"{family}-{style}".rstrip("-")


def _image(item: Image, x: float, y: float) -> Iterator[str]:
    """PostScript has no transparency, so that shows as white."""
    assert item.picture
    (width, height), (left, top, _, _) = item.size(), item.bounds()
    pixels = read_pixels(item.picture.surface, 0, 0, width, height)
    rgb = bytes(
        255 - (255 - pixels[at]) * pixels[at | 3] // 255 for at in range(len(pixels)) if at & 3 != 3
    )
    yield f"gsave {left - x:g} {top - y:g} translate {width} {height} 8 [1 0 0 1 0 0]"
    yield f"/row {3 * width} string def {{ currentfile row readhexstring pop }} false 3 colorimage"
    yield from (rgb[at : at + 39].hex() for at in range(0, len(rgb), 39))
    yield "grestore"
