"""Textures: where their pictures come from, and their outlines."""
