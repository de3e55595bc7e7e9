"""The error for a part of a library that Quarters does not have."""

from collections.abc import Callable
from typing import NoReturn

from quarters.core.error_facts import Problem, with_facts


def missing_from(library: str) -> Callable[[str], NoReturn]:
    """A module's `__getattr__`."""

    def refuse(name: str) -> NoReturn:
        raise with_facts(
            AttributeError(
                f"{library} has no '{name}' in Quarters. Check the spelling; "
                "the manual's page on compatibility lists what there is."
            ),
            Problem.NOT_IN_LIBRARY,
            library,
        )

    return refuse
