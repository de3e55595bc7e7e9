"""Signs that a tkinter program does not do what it was meant to."""

import re

from quarters.libraries.current import session
from quarters.libraries.tk import images
from quarters.libraries.tk.desktop import desktop


def _empty_pictures() -> list[str]:
    return [name for name, picture in images.by_name.items() if not picture.width()]


def review() -> None:
    widgets = [each for each in desktop.each_widget() if not each.is_window]
    if any(each.module != "tkinter" for each in desktop.roots):
        return  # turtle has hints of its own
    if desktop.main and not any(window._has_content() for window in desktop.windows):
        for each in widgets[:1]:
            session.suspect("never_placed", type(each.public).__name__)
    if any(re.search(r"\.(?:png|gif|jpe?g)$", name, re.IGNORECASE) for name in _empty_pictures()):
        session.suspect("file_without_keyword")
    # Programs keep notes of their own on buttons, but hardly ever under this name on a label.
    labels = (each for each in widgets if type(each.public).__name__ == "Label")
    if any(vars(e.public).get("text", e.options["text"]) != e.options["text"] for e in labels):
        session.suspect("option_as_attribute", "text", about=".text")
    deaf = [each for each in widgets if hasattr(each, "stack") and each._takes_focus()]
    if deaf and desktop.main and not (desktop.main.focused or desktop.main.bindings):
        session.suspect("keys_without_focus", about="bind")
