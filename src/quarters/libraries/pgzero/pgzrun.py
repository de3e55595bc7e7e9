"""`import pgzrun` gives the main program Pygame Zero's names, and `go` runs its loop."""

from quarters.libraries.current import import_module, program_modules
from quarters.libraries.pgzero.runner import is_in_charge, prepare_mod, run_mod

# `from pgzrun import *` brings the original's own imports too, and programs rely on that.
__all__ = ["go", "mod", "os", "prepare_mod", "run_mod", "sys"]
os, sys = import_module("os"), import_module("sys")

mod = program_modules["__main__"]
if not is_in_charge():
    prepare_mod(mod)


def go() -> None:
    if not is_in_charge():
        run_mod(mod)
