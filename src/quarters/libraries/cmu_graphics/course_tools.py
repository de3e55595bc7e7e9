"""`cmu_cpcs_utils`, which comes with CMU Graphics for the course's exercises without pictures."""

from types import ModuleType

from quarters.core.built import python_code
from quarters.libraries.current import program_modules

__instead__ = ModuleType("cmu_cpcs_utils")
vars(__instead__)["__builtins__"] = vars(program_modules["builtins"])
exec(python_code("cmu_graphics/cmu_cpcs_utils.py"), vars(__instead__))
