"""Pilots: their file, what they see of a program, and the keys with which they play it."""
