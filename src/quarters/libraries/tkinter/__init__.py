"""The part of Tk that games touch: one canvas, its window, dialogs and a few controls."""

from quarters.libraries.missing import missing_from
from quarters.libraries.tkinter import absent, constants
from quarters.libraries.tkinter.application import application
from quarters.libraries.tkinter.bindings import Event
from quarters.libraries.tkinter.canvas import Canvas
from quarters.libraries.tkinter.controls import Button, Entry, IntVar, Label, StringVar
from quarters.libraries.tkinter.images import PhotoImage
from quarters.libraries.tkinter.values import TclError
from quarters.libraries.tkinter.widgets import Frame, Tk, refusing

__getattr__ = missing_from("tkinter")
TkVersion = 8.6
mainloop = application.mainloop
colorchooser = commondialog = dialog = dnd = filedialog = scrolledtext = tix = absent
_OUT_OF_REACH = (
    "Checkbutton", "LabelFrame", "Listbox", "Menu", "Menubutton", "Message", "OptionMenu",
    "PanedWindow", "Radiobutton", "Scale", "Scrollbar", "Spinbox", "Text", "Toplevel",
    "BitmapImage", "BooleanVar", "DoubleVar",
)  # fmt: skip
__all__ = [
    "Button", "Canvas", "Entry", "Event", "Frame", "IntVar", "Label", "PhotoImage", "StringVar",
    "TclError", "Tk", "TkVersion", "mainloop",
]  # fmt: skip
__all__ += [*constants.__all__, *_OUT_OF_REACH]


globals().update({name: refusing(name) for name in _OUT_OF_REACH})
globals().update({name: getattr(constants, name) for name in constants.__all__})
