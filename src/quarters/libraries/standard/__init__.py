"""Stand-ins for the parts of the standard library that would let the outside in."""

from types import ModuleType
from typing import Any


def stand_in_for(real: ModuleType, namespace: dict[str, Any]) -> None:
    """Whatever the namespace does not define comes from the real module."""
    public = [name for name in dir(real) if not name.startswith("_")]
    namespace.update(
        __name__=real.__name__,
        __spec__=real.__spec__,
        __loader__=real.__loader__,
        __all__=getattr(real, "__all__", public),
        __getattr__=lambda name: getattr(real, name),
        __dir__=lambda: dir(real),
    )
