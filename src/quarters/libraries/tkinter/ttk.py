"""`tkinter.ttk`: the same controls, without themes."""

from quarters.libraries.missing import missing_from
from quarters.libraries.tkinter.controls import Button, Entry, Label
from quarters.libraries.tkinter.widgets import Frame, refusing

__getattr__ = missing_from("tkinter.ttk")
_OUT_OF_REACH = (
    "Checkbutton", "Combobox", "LabelFrame", "Labelframe", "Menubutton", "Notebook", "OptionMenu",
    "PanedWindow", "Progressbar", "Radiobutton", "Scale", "Scrollbar", "Separator", "Spinbox",
    "Style", "Treeview",
)  # fmt: skip
__all__ = ["Button", "Entry", "Frame", "Label"]
__all__ += _OUT_OF_REACH

globals().update({name: refusing(f"ttk.{name}") for name in _OUT_OF_REACH})
