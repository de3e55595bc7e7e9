"""Runs one of pygame-ce's own Python files, which the build borrows, on our pygame."""

import builtins
from typing import Any

from quarters.core.built import python_code


def run_borrowed(name: str, namespace: dict[str, Any]) -> None:
    ours = namespace["__builtins__"]

    def importing(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        if name.partition(".")[0] != "pygame":
            return builtins.__import__(name, globals, locals, fromlist, level)
        return ours["__import__"](f"quarters.libraries.{name}", fromlist=["__name__"])

    namespace["__builtins__"] = {**ours, "__import__": importing}
    exec(python_code(f"pygame_{name}.py"), namespace)
    namespace["__builtins__"] = ours
