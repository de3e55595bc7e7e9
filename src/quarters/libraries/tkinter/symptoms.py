"""Signs that a tkinter program does not do what it was meant to."""

from quarters.libraries.current import session
from quarters.libraries.tk.desktop import desktop


def review() -> None:
    widgets = [each for each in desktop.each_widget() if not each.is_window]
    if any(each.module != "tkinter" for each in desktop.roots):
        return  # turtle has hints of its own
    if desktop.main and not any(window._has_content() for window in desktop.windows):
        for each in widgets[:1]:
            session.suspect("never_placed", type(each.public).__name__)
    deaf = [each for each in widgets if hasattr(each, "stack") and each._takes_focus()]
    if deaf and desktop.main and not (desktop.main.focused or desktop.main.bindings):
        session.suspect("keys_without_focus", about="bind")
