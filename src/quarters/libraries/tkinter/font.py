"""`tkinter.font`."""

from itertools import count
from typing import Any

from quarters.libraries.missing import missing_from
from quarters.libraries.tk import lettering
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.values import TclError, one_of, text_of

__all__ = ["BOLD", "ITALIC", "NORMAL", "ROMAN", "Font", "families", "names", "nametofont"]
__getattr__ = missing_from("tkinter.font")
NORMAL, ROMAN, BOLD, ITALIC = "normal", "roman", "bold", "italic"
_CHOICES = " ".join(f"-{name}" for name in lettering.PLAIN)
_numbers = count(1)


class Font:
    def __init__(
        self,
        root: object = None,
        font: object = None,
        name: str | None = None,
        exists: bool = False,
        **options: Any,
    ) -> None:
        self.name = name or f"font{next(_numbers)}"
        if exists and self.name not in lettering.named:
            raise TclError(f"named font {self.name} does not already exist")
        if font or not exists:
            lettering.named[self.name] = lettering.described(font) if font else {**lettering.PLAIN}
        lettering.named[self.name].update(_checked({} if font else options))
        if name and (font or options):
            _refresh_all()

    def __str__(self) -> str:
        return self.name

    def __getitem__(self, key: str) -> Any:
        return self.cget(key)

    def __setitem__(self, key: str, value: object) -> None:
        self.configure(**{key: value})

    def cget(self, option: str) -> Any:
        return lettering.named[self.name][one_of("option", f"-{option}", _CHOICES)[1:]]

    def actual(self, option: str | None = None, displayof: object = None) -> Any:
        described = {**lettering.named[self.name]}
        described["size"] = described["size"] or lettering.UNSTATED_SIZE
        return described[option] if option else described

    def configure(self, **options: Any) -> dict[str, Any] | None:
        if not options:
            return {**lettering.named[self.name]}
        lettering.named[self.name].update(_checked(options))
        _refresh_all()
        return None

    config = configure

    def copy(self) -> "Font":
        return Font(font=self.name)

    def measure(self, text: object, displayof: object = None) -> int:
        return lettering.face_of(self.name).measure(text_of(text))

    def metrics(self, *options: str, **more: object) -> Any:
        face = lettering.face_of(self.name)
        found = {"ascent": face.ascent, "descent": face.descent, "linespace": face.linespace}
        found["fixed"] = int(face.font.face.startswith("mono"))
        return found[options[0]] if options else found


def _checked(options: dict[str, Any]) -> dict[str, Any]:
    return {one_of("option", f"-{name}", _CHOICES)[1:]: value for name, value in options.items()}


def _refresh_all() -> None:
    lettering.known_face.cache_clear()
    for widget in desktop.each_widget():
        widget._refresh()  # type: ignore[attr-defined]


def nametofont(name: str, root: object = None) -> Font:
    return Font(name=name, exists=True)


def families(root: object = None, displayof: object = None) -> tuple[str, ...]:
    """Those for which a bundled font has the same measures."""
    return "Arial", "Courier", "Courier New", "Helvetica", "Times", "Times New Roman"


def names(root: object = None) -> tuple[str, ...]:
    return tuple(lettering.named)
