"""Paints drawing commands with pygame-ce, for the window and for headless runs."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
