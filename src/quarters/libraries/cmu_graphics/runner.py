"""What CS Academy's site does before and after a program's own lines."""

from functools import partial
from types import ModuleType

from quarters.libraries.cmu_graphics.application import start_unasked
from quarters.libraries.current import import_module, session


def __start__(main: ModuleType) -> None:
    package = vars(import_module("cmu_graphics"))
    vars(main).update({name: package[name] for name in package["__all__"]})
    session.after_main[session.after_main.index(start_unasked)] = partial(start_unasked, False)
