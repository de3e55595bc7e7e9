"""pyglet.text. A text has one font, size and colour."""

import re
from html import unescape
from typing import Any

from quarters.libraries.arcade.colours import RGB, as_color, colour_of
from quarters.libraries.borrowed import children_of
from quarters.libraries.pyglet.text.document import AbstractDocument
from quarters.libraries.pyglet.text.layout import TextLayout, share_of

__getattr__ = children_of("pyglet.text")
_STYLES = ("font_name", "font_size", "bold", "weight", "italic", "stretch", "align", "dpi")


def _style(name: str) -> property:
    return property(lambda s: s.get_style(name), lambda s, value: s.set_style(name, value))


class Label(TextLayout):
    font_name, font_size, bold, weight, italic, stretch, align, dpi = map(_style, _STYLES)

    def __init__(
        self,
        text: object = "",
        x: float = 0,
        y: float = 0,
        z: float = 0,
        width: float | None = None,
        height: float | None = None,
        *,
        anchor_y: str = "baseline",
        color: RGB = (255, 255, 255, 255),
        **more: Any,
    ) -> None:
        document = AbstractDocument(str(text))
        document.styles = {name: more.pop(name) for name in _STYLES if name in more}
        share_of("align", document.styles.setdefault("align", "left"))
        document.styles.setdefault("font_size", 12)
        super().__init__(document, width, height, x=x, y=y, z=z, anchor_y=anchor_y, **more)
        self.color = color

    @property
    def text(self) -> Any:
        return self.document.text

    @text.setter
    def text(self, text: object) -> None:
        self.document.text = str(text)

    @property
    def color(self) -> Any:
        return as_color(colour_of(self.document.styles["color"]))

    @color.setter
    def color(self, color: RGB) -> None:
        colour_of(color)  # so that a wrong one fails on the learner's line
        self.document.styles["color"] = tuple(color)

    @property
    def opacity(self) -> int:
        return int(self.color[3])

    @opacity.setter
    def opacity(self, opacity: int) -> None:
        self.color = (*self.color[:3], opacity)

    def get_style(self, name: str) -> Any:
        return self.document.get_style(name)

    def set_style(self, name: str, value: object) -> None:
        self.document.styles[name] = value


def decode_text(text: str) -> AbstractDocument:
    return AbstractDocument(text)


def decode_attributed(text: str) -> AbstractDocument:
    """Without its styles. As in pyglet, a lone line break is a space, except after `{}`."""
    text = re.sub(r"(?<![\n}])\n(?![\n ])", " ", text).replace("\n\n", "\n")
    return AbstractDocument(
        re.sub(r"\{\{|\}\}|\{[^{}]*\}", lambda tag: tag[0][0] * (tag[0] in "{{ }}"), text)
    )


def decode_html(text: str, location: None = None) -> AbstractDocument:
    """Without its styles."""
    text = re.sub(r"(?i)<br\s*/?>|</(?:p|h\d|li|div)>", "\n", " ".join(text.split()))
    return AbstractDocument(unescape(re.sub(r"<[^<>]*>", "", text)))
