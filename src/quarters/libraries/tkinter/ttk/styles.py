"""ttk's styles. There is one theme, whatever name a program asks for."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from typing import Any, ClassVar

from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.layout import layout
from quarters.libraries.tk.options import Options, table
from quarters.libraries.tk.public import Exposed
from quarters.libraries.tk.values import GREY, words_of
from quarters.libraries.tk.widget import master_of

_FIELD = table("fieldbackground=#ffffff font=TkTextFont borderwidth=1 relief=sunken")
_BUTTON = table("relief=raised borderwidth=1 padding=2 anchor=center justify=center width=-9")
_settings: dict[str, Options] = defaultdict(dict, {
    ".": table(
        f"background={GREY} foreground=#000000 font=TkDefaultFont troughcolor=#c3c3c3 "
        "selectbackground=#4a6984 selectforeground=#ffffff"
    ),
    "TButton": {**_BUTTON}, "TMenubutton": {**_BUTTON, "padding": (5, 3), "width": 0},
    "Toolbutton": {**_BUTTON, "width": 0},
    "TLabel": table("anchor=w justify=left borderwidth=1 padding=0"),
    **{name: table("anchor=w justify=left padding=1") for name in ("TCheckbutton", "TRadiobutton")},
    **{name: {**_FIELD} for name in ("TEntry", "TCombobox", "TSpinbox")},
    "TLabelframe": table("relief=groove borderwidth=2"),
    "TNotebook.Tab": {"padding": (8, 3), "background": "#c3c3c3"},
    "TProgressbar": table("background=#4a6984 thickness=15"),
    "Treeview": {**_FIELD, "background": "#ffffff", "rowheight": 20},
    "Heading": table("font=TkHeadingFont"),
})  # fmt: skip
_maps: dict[str, dict[str, list[Sequence[Any]]]] = defaultdict(dict, {
    ".": {"foreground": [("disabled", "#a3a3a3")]},
    "TNotebook.Tab": {"background": [("selected", GREY)]},
    "Treeview": {"background": [("selected", "#4a6984")], "foreground": [("selected", "#ffffff")]},
    **{
        name: {"fieldbackground": [("disabled", GREY), ("readonly", GREY)]}
        for name in ("TEntry", "TCombobox", "TSpinbox")
    },
})  # fmt: skip
_themes = ["default", "clam", "alt", "classic", "vista", "xpnative", "winnative"]
_made: dict[str, dict[str, Any]] = {}  # the settings of the program's own themes


def is_in(spec: object, states: Container[str]) -> bool:
    """For a spec such as ("active", "!disabled")."""
    words = (word for each in words_of(spec) for word in str(each).split())
    return all((word.lstrip("!") in states) != word.startswith("!") for word in words)


def _family(style: str) -> Iterator[str]:
    """ "Big.TButton" takes what it lacks from "TButton", and that from "."."""
    while style:
        yield style
        style = style.partition(".")[2]
    yield "."


def look_up(style: str, option: str, states: Container[str] = (), default: Any = "") -> Any:
    for name in _family(style):
        for *spec, value in _maps[name].get(option, ()):
            if is_in(spec, states):
                return value
    return next((_settings[n][option] for n in _family(style) if option in _settings[n]), default)


def _restyle_all() -> None:
    for widget in desktop.each_widget():
        if hasattr(widget, "states"):
            widget._refresh()  # type: ignore[attr-defined]
    layout.has_moved = True


class Style(Exposed):
    module = "tkinter.ttk"
    _theme: ClassVar = ["default"]

    def __init__(self, master: Any = None) -> None:
        self.public.master = master_of(master).public
        self.public.tk = self.public.master.tk

    def configure(self, style: str, query_opt: str | None = None, **options: Any) -> Any:
        if query_opt or not options:
            return (
                _settings[style].get(query_opt, "") if query_opt else {**_settings[style]} or None
            )
        _settings[style].update(options)
        _restyle_all()
        return None

    def map(self, style: str, query_opt: str | None = None, **options: Any) -> Any:
        if query_opt or not options:
            return list(_maps[style].get(query_opt, ())) if query_opt else {**_maps[style]}
        _maps[style].update({name: list(rows) for name, rows in options.items()})
        _restyle_all()
        return {}

    def lookup(self, style: str, option: str, state: Any = None, default: Any = None) -> Any:
        return look_up(style, option, state or (), "" if default is None else default)

    def layout(self, style: str, layoutspec: object = None) -> list[Any]:
        """Our widgets are not made of elements, so these have no say."""
        return []

    def element_create(
        self, elementname: str, etype: str, *args: object, **options: object
    ) -> None:
        """See `layout`."""

    def theme_names(self) -> tuple[str, ...]:
        return tuple(_themes)

    def theme_use(self, themename: str | None = None) -> str | None:
        if themename is None:
            return self._theme[0]
        self._theme[0] = themename
        for style, parts in _made.get(themename, {}).items():
            self.configure(style, **parts.get("configure", {}))
            self.map(style, **parts.get("map", {}))
        return None

    def theme_create(self, themename: str, parent: object = None, settings: Any = None) -> None:
        _themes.append(themename)
        self.theme_settings(themename, settings or {})

    def theme_settings(self, themename: str, settings: dict[str, Any]) -> None:
        _made.setdefault(themename, {}).update(settings)
        if themename == self._theme[0]:
            self.theme_use(themename)
