"""Python's own `shelve`, on our `pickle`."""

import shelve as _shelve
from typing import Any

from quarters.core.program_files.hooks import hook_import
from quarters.libraries.current import own_copy

__instead__ = own_copy("shelve")


def _open(*arguments: Any, **options: Any) -> Any:
    """The real function knows where the file belongs, and has it written at the end of the run."""
    hook_import("shelve")
    shelf = _shelve.open(*arguments, **options)  # noqa: SIM115
    shelf.__class__ = __instead__.DbfilenameShelf
    return shelf


__instead__.open = _open
