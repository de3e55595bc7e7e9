"""Python's own modules that need nothing but to be run anew, on the run's clock and threads."""

from typing import Any

from quarters.libraries.current import own_copy


def __module_for__(name: str) -> Any:
    return own_copy(name)
