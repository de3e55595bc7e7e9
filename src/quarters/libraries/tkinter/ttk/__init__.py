"""`tkinter.ttk`."""

from quarters.libraries.missing import missing_from
from quarters.libraries.tk.public import public_class
from quarters.libraries.tkinter.ttk import (
    fields,
    notebook,
    plain,
    progressbar,
    styles,
    themed,
    treeview,
)

_PEERS = (
    plain.Button, plain.Checkbutton, plain.Frame, plain.Label, plain.Labelframe, plain.Menubutton,
    plain.OptionMenu, plain.Panedwindow, plain.Radiobutton, plain.Scale, plain.Scrollbar,
    plain.Separator, plain.Sizegrip, fields.Combobox, fields.Entry, fields.Spinbox,
    notebook.Notebook, progressbar.Progressbar, treeview.Treeview, styles.Style,
)  # fmt: skip
_CLASSES = {peer.__name__: public_class(peer) for peer in _PEERS}
_CLASSES.update(LabelFrame=_CLASSES["Labelframe"], PanedWindow=_CLASSES["Panedwindow"])

Widget = public_class(themed.Widget)
globals().update(_CLASSES)
__all__ = list(_CLASSES)
__getattr__ = missing_from("tkinter.ttk")
