"""Tk's text widget, in layers: `content`, `tags`, `display`, and `widget` with the editing."""
