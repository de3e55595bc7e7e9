"""Exercises, and checking programs against them. docs/teachers.md describes both.

`exercise`, `player` and `judge` are pure Python, and run in the page too.
"""
