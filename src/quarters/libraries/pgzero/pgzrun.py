"""`import pgzrun` gives the main program Pygame Zero's names, and `go` runs its loop."""

from quarters.libraries.current import program_modules
from quarters.libraries.pgzero import runner

mod = program_modules["__main__"]
if not runner.is_in_charge():
    runner.prepare_mod(mod)


def go() -> None:
    if not runner.is_in_charge():
        runner.run_mod(mod)
