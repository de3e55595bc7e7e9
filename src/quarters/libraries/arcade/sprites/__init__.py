"""Sprites, their lists, and which of them touch."""
