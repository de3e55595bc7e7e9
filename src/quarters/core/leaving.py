"""The ways in which a program leaves its Python at once."""

from quarters.core.host import Stop


class HardExit(SystemExit):
    """`os._exit`. It ends the program from any thread, and nothing is done at exit."""


HardExit.__name__ = SystemExit.__name__  # as a report names it


class Restart(Stop):
    """`os.execv`. Another Python file takes the program's place."""

    def __init__(self, arguments: list[str]) -> None:
        self.arguments = arguments


# No thread, task or handler keeps these to itself.
ENDS_ALL = (Stop, HardExit, KeyboardInterrupt)
