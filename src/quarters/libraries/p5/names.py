"""What each dialect gives to `from p5 import *`."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from quarters.libraries.current import import_module
from quarters.libraries.p5 import (
    chance,
    colours,
    curves,
    fonts,
    images,
    numbers,
    shapes,
    strings,
    tables,
)
from quarters.libraries.p5.arguments import refuse_3d
from quarters.libraries.p5.drawing import canvas
from quarters.libraries.p5.drawing.vertices import KINDS
from quarters.libraries.p5.events import CODED
from quarters.libraries.p5.filters import BLENDS, FILTERS
from quarters.libraries.p5.running import sketch
from quarters.libraries.p5.spelling import camel_case
from quarters.libraries.p5.variables import GROUPS
from quarters.libraries.p5.vectors import Point, PVector, Vector

Names = dict[str, Any]


def _of(owner: object, names: str) -> Names:
    return {name: getattr(owner, name) for name in names.split()}


def _clock(field: str) -> Callable[[], int]:
    return lambda: int(getattr(import_module("time").localtime(), f"tm_{field}"))


def _in_3d(name: str, *values: object, **named: object) -> None:
    refuse_3d(f"{name}()")


def _filter(kind: Any, param: Any = None) -> Any:
    """p5's filter(), which still does the work of Python's when it is given a function."""
    return canvas.screen.filter(kind, param) if isinstance(kind, str) else filter(kind, param)


_MODES = (
    "CORNER CORNERS CENTER RADIUS LEFT RIGHT TOP BOTTOM BASELINE CLOSE OPEN CHORD PIE ROUND SQUARE "
    "PROJECT MITER BEVEL RGB HSB HSL NORMAL BOLD ITALIC BOLDITALIC WORD CHAR P2D P3D"
)
_WORDS = (*KINDS, *FILTERS, *BLENDS, *_MODES.split())
_ANGLES = {
    "PI": math.pi, "TWO_PI": math.tau, "TAU": math.tau, "HALF_TAU": math.pi,
    "HALF_PI": math.pi / 2, "QUARTER_PI": math.pi / 4,
}  # fmt: skip
_KEY_CODES = {
    "BACKSPACE": 8, "TAB": 9, "ENTER": 13, "RETURN": 13, "SHIFT": 16, "CONTROL": 17, "ALT": 18,
    "OPTION": 18, "ESCAPE": 27, "LEFT_ARROW": 37, "UP_ARROW": 38, "RIGHT_ARROW": 39,
    "DOWN_ARROW": 40, "DELETE": 46,
}  # fmt: skip
_SPATIAL = (
    "box sphere plane cylinder cone ellipsoid torus rotate_x rotate_y camera perspective ortho "
    "frustum lights ambient_light directional_light point_light"
)
_SPATIAL_ON_THE_WEB = (
    "ambient emissive shininess specular light_falloff light_specular no_lights spot_light normal "
    "begin_camera end_camera print_camera print_projection sphere_detail texture texture_mode "
    "model_x model_y model_z screen_z"
)
_FOR_TEXTS = "nf nfc nfp nfs join split split_tokens trim match match_all"
_EVERYWHERE: Names = {
    **_ANGLES,
    **_of(
        canvas.screen,
        "background clear fill no_fill stroke no_stroke stroke_weight stroke_cap stroke_join tint "
        "no_tint color_mode rect_mode ellipse_mode image_mode point line triangle quad rect square "
        "ellipse circle arc bezier curve bezier_detail curve_detail curve_tightness begin_shape "
        "end_shape begin_contour end_contour vertex curve_vertex bezier_vertex quadratic_vertex "
        "translate rotate rotate_z scale shear_x shear_y apply_matrix reset_matrix print_matrix "
        "push pop push_matrix pop_matrix push_style pop_style text text_font text_size text_style "
        "text_leading text_align text_width text_ascent text_descent image save smooth no_smooth",
    ),
    **_of(
        sketch,
        "run size loop no_loop redraw millis cursor no_cursor save_frame load_pixels update_pixels",
    ),
    **_of(math, "sin cos tan asin acos atan atan2 degrees radians ceil floor exp log sqrt"),
    **_of(numbers, "constrain dist lerp sq"),
    **_of(curves, "bezier_point bezier_tangent curve_point curve_tangent"),
    **_of(chance, "random_seed random_gaussian"),
    **_of(chance.perlin, "noise noise_seed noise_detail"),
    **_of(images, "PImage load_image create_image"),
    **_of(fonts, "create_font load_font"),
    **_of(canvas, "create_graphics"),
    "mag": numbers.length_of,
    **{
        name: _clock(field)
        for name, field in zip(
            ("year", "month", "day", "hour", "minute", "second"),
            ("year", "mon", "mday", "hour", "min", "sec"),
            strict=True,
        )
    },
    **{name: partial(_in_3d, name) for name in _SPATIAL.split()},
}
# Those of the three that run in a browser.
_ON_THE_WEB: Names = {
    **_EVERYWHERE,
    **GROUPS,
    **colours.READERS,
    **{word: word.lower() for word in (*_WORDS, "WEBGL", "ARGB", "ARROW", "CROSS", "HAND")},
    **{word: word.lower() for word in ("MOVE", "TEXT", "WAIT", "MODEL", "SHAPE", "ALPHA")},
    **_of(canvas.screen, "get text_mode screen_x screen_y"),
    **_of(images, "blend_color"),
    **{name: partial(_in_3d, name) for name in _SPATIAL_ON_THE_WEB.split()},
    **_of(colours, "color lerp_color"),
    **_of(fonts, "PFont"),
    **_of(strings, "load_strings load_bytes save_strings"),
    "DEG_TO_RAD": math.pi / 180,
    "RAD_TO_DEG": 180 / math.pi,
    "PVector": PVector,
    "copy": canvas.screen.copy,
    "exitp": sketch.exit,
    "filter": _filter,
    "frame_rate": sketch.frame_rate,
    "map": numbers.map_or_remap,
    "norm": numbers.normalize,
    "println": print,
    "random": chance.random,
    "request_image": images.load_image,
}


def _code_club() -> Names:
    return {
        **_ON_THE_WEB,
        **_KEY_CODES,
        **_of(canvas.screen, "erase no_erase"),
        "Color": colours.Color,
    }


def _py5() -> Names:
    names = {**_code_club(), "run_sketch": sketch.run, "remap": numbers.remap}
    return {**names, "exit_sketch": sketch.exit}


def _processing() -> Names:
    names = {**_ON_THE_WEB, **_of(canvas.screen, "begin_closed_shape"), **_of(strings, _FOR_TEXTS)}
    return {
        **{camel_case(name): value for name, value in names.items()},
        "LEFT": 37,
        "UP": 38,
        "RIGHT": 39,
        "DOWN": 40,
        "CENTER": 3,
        "CODED": CODED,
        "BACKSPACE": 8,
        "TAB": 9,
        "ENTER": 10,
        "RETURN": 13,
        "ESC": 27,
        "DELETE": 127,
        "SHIFT": 16,
        "CONTROL": 17,
        "ALT": 18,
        "OPENGL": "opengl",
        "JAVA2D": "p2d",
        "exit": sketch.exit,
        "set": _set,
        "PGraphics": canvas.PGraphics,
    }


def _set(*values: Any) -> Any:
    """Processing's set(), which still makes one of Python's sets when it is not given a place."""
    if len(values) == 3:
        return canvas.screen.set(*values)
    return import_module("builtins").set(*values)


def _pypi() -> Names:
    materials = (
        "normal_material basic_material blinn_phong_material ambient emissive diffuse specular "
        "shininess light_falloff light_specular truncated_cone"
    )
    names = {
        **_EVERYWHERE,
        **{word: word for word in _WORDS},
        **{name: partial(_in_3d, name) for name in materials.split()},
        **_of(canvas.screen, "reset_transforms text_wrap"),
        **_of(sketch, "title exit is_looping"),
        **_of(numbers, "remap normalize fract"),
        **_of(shapes, "PShape create_shape draw_shape"),
        **_of(tables, "Table load_table"),
        **_of(curves, "quadratic_point"),
        **_of(chance, "random_uniform"),
        "Color": colours.Color,
        "Point": Point,
        "Vector": Vector,
        "distance": numbers.dist,
        "magnitude": numbers.length_of,
        "pixel_density": lambda: 1,
        "save_canvas": canvas.screen.save,
        "set_frame_rate": sketch.frame_rate,
        "shape": shapes.draw_shape,
    }
    return {**{camel_case(name): value for name, value in names.items()}, **names}


def worth_suggesting(names: Names) -> list[str]:
    return [name for name, value in names.items() if getattr(value, "func", None) is not _in_3d]


# The plainest of the ways to call each function that has several, for the editor to show.
_FORMS = {
    "point vertex curve_vertex get": "x, y",
    "line": "x1, y1, x2, y2",
    "triangle": "x1, y1, x2, y2, x3, y3",
    "quad bezier curve": "x1, y1, x2, y2, x3, y3, x4, y4",
    "rect ellipse": "x, y, width, height",
    "square": "x, y, side",
    "circle": "x, y, diameter",
    "arc": "x, y, width, height, start, stop",
    "text": "words, x, y",
    "image": "picture, x, y, width=None, height=None",
    "fill stroke background tint": "color",
}
for _names, _form in _FORMS.items():
    for _name in _names.split():
        getattr(canvas.Canvas, _name).__text_signature__ = f"(self, {_form})"
sketch.run.__func__.__text_signature__ = "(self, frame_rate=60)"  # type: ignore[attr-defined]

NAMES = {"codeclub": _code_club, "py5": _py5, "processing": _processing, "pypi": _pypi}
