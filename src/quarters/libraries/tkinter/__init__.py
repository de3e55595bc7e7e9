"""tkinter, painted into the run's picture. `tk/` has the part that turtle needs too."""

from types import ModuleType
from typing import Any, NoReturn

from quarters.libraries.current import import_module, session
from quarters.libraries.missing import missing_from
from quarters.libraries.tk import canvas, geometry, images, values, widget, windows
from quarters.libraries.tk.application import application
from quarters.libraries.tk.bindings import Event, EventType
from quarters.libraries.tk.desktop import desktop
from quarters.libraries.tk.public import public_class
from quarters.libraries.tk.values import TclError
from quarters.libraries.tkinter import bitmaps, constants, symptoms
from quarters.libraries.tkinter.variables import BooleanVar, DoubleVar, IntVar, StringVar, Variable
from quarters.libraries.tkinter.widgets import (
    buttons,
    entry,
    frames,
    labels,
    listbox,
    menu,
    menubutton,
    panes,
    scale,
    scrollbar,
    spinbox,
)
from quarters.libraries.tkinter.widgets.text import widget as text

Misc = public_class(widget.Misc)
Widget = public_class(widget.Widget)
Wm = public_class(windows.Wm)
Tk = public_class(windows.Tk)
Toplevel = public_class(windows.Toplevel)
Canvas = public_class(canvas.Canvas)
Image = public_class(images.Picture)
PhotoImage = public_class(images.PhotoImage)
BitmapImage = public_class(bitmaps.BitmapImage)
Button = public_class(buttons.Button)
Checkbutton = public_class(buttons.Checkbutton)
Radiobutton = public_class(buttons.Radiobutton)
Entry = public_class(entry.Entry)
Frame = public_class(frames.Frame)
LabelFrame = public_class(frames.LabelFrame)
Label = public_class(labels.Label)
Message = public_class(labels.Message)
Listbox = public_class(listbox.Listbox)
Menu = public_class(menu.Menu)
Menubutton = public_class(menubutton.Menubutton)
OptionMenu = public_class(menubutton.OptionMenu)
PanedWindow = public_class(panes.PanedWindow)
Scale = public_class(scale.Scale)
Scrollbar = public_class(scrollbar.Scrollbar)
Spinbox = public_class(spinbox.Spinbox)
Text = public_class(text.Text)
BaseWidget = Widget
Pack = Grid = Place = public_class(geometry.Held)

TkVersion = TclVersion = 8.6
mainloop = application.mainloop
getint, getdouble, getboolean = int, float, values.truth_of
_setit = menubutton.setter
session.on_review.append(symptoms.review)


def image_names() -> tuple[str, ...]:
    return tuple(images.by_name)


def __load_submodule__(name: str) -> ModuleType:
    """Editors add imports from the rest, such as tkinter.tix, that programs never use."""
    if name.removeprefix("tkinter.") not in ("commondialog", "dialog", "dnd", "tix"):
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    def refuse(*arguments: object, **options: object) -> NoReturn:
        raise NotImplementedError(f"Quarters does not have {name}.")

    def refusing(member: str) -> type:
        if member.startswith("_"):
            raise AttributeError(member)
        return type(member, (), {"__init__": refuse})

    module = ModuleType(name)
    vars(module).update(__getattr__=refusing)
    return module


def __getattr__(name: str) -> Any:
    if name == "_default_root":
        return desktop.roots[0].public if desktop.roots else None
    # Python's turtle imports these two.
    if name in ("messagebox", "simpledialog") and "turtle" in session.libraries_used:
        return import_module(f"tkinter.{name}")
    return missing_from("tkinter")(name)


globals().update({name: getattr(constants, name) for name in constants.__all__})
__all__ = [
    "BaseWidget", "BitmapImage", "BooleanVar", "Button", "Canvas", "Checkbutton", "DoubleVar",
    "Entry", "Event", "EventType", "Frame", "Grid", "Image", "IntVar", "Label", "LabelFrame",
    "Listbox", "Menu", "Menubutton", "Message", "Misc", "OptionMenu", "Pack", "PanedWindow",
    "PhotoImage", "Place", "Radiobutton", "Scale", "Scrollbar", "Spinbox", "StringVar", "TclError",
    "TclVersion", "Text", "Tk", "TkVersion", "Toplevel", "Variable", "Widget", "Wm", "getboolean",
    "getdouble", "getint", "image_names", "mainloop",
]  # fmt: skip
__all__ += constants.__all__
# For the editor, which imports those that are modules.
__suggested__ = [
    *__all__,
    "colorchooser",
    "filedialog",
    "font",
    "messagebox",
    "scrolledtext",
    "simpledialog",
    "ttk",
]
