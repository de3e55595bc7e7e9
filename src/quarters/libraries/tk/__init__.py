"""What turtle and tkinter both need of Tk: windows, layout, events, fonts, pictures and the canvas.

The other widgets are in `tkinter/`, which the page fetches only for programs that import it.
"""

from quarters.libraries.current import session

if session.settings.edition < 3:
    from quarters.libraries.tk.older_recordings import install

    install()
