"""A desktop window, by pygame-ce.

The window owns the main thread, as macOS demands, and the program runs on a second one. So the
window answers, and can be closed, whatever the program does.
"""

import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
if sys.platform == "linux" and "DISPLAY" in os.environ:
    # Copying to X directly is quick; by way of OpenGL in software it takes 6 ms a frame.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
