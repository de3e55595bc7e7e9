"""CMU Graphics: its own Python (borrow-code.py), on our drawing, input and sound.

The borrowed modules run as a program's own do, so they get its clock and its chance. They import
their native helper from `deps`.
"""

from types import CodeType, ModuleType

from quarters.core.built import python_code
from quarters.libraries.current import program_modules

_SUBMODULES = ("cmu_graphics", "shape_logic", "utils", "mvc_checker")


def _submodule(name: str) -> tuple[ModuleType, CodeType] | None:
    child = name.partition(".")[2]
    if child not in _SUBMODULES:
        return None
    module = ModuleType(name)
    module.__package__ = "cmu_graphics"
    return module, python_code(f"cmu_graphics/{child}.py")


__instead__ = program_modules["cmu_graphics"] = ModuleType("cmu_graphics")
vars(__instead__).update(
    __path__=[], __submodule__=_submodule, __builtins__=vars(program_modules["builtins"])
)
exec(python_code("cmu_graphics/__init__.py"), vars(__instead__))

from quarters.libraries.cmu_graphics import application, members, shortcuts  # noqa: E402

shortcuts.install()
application.install(__instead__)
members.install(__instead__)
