"""While a Python that the program has started runs, it has the session and the window to itself."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from quarters.core.session import Session
from quarters.runtime.surroundings import Surroundings

_HOOKS = ("after_main", "on_rest", "on_review", "before_exit", "at_exit")


def start_afresh(session: Session, surroundings: Surroundings) -> None:
    """Takes away what the last interpreter has hooked into the session and the process."""
    for name in _HOOKS:
        setattr(session, name, [])
    session.tasks.live, session.tasks.future_at = {}, lambda moment: None
    session.is_closed = False
    for name in surroundings.published():
        sys.modules.pop(name, None)


@contextmanager
def lent(session: Session, surroundings: Surroundings) -> Iterator[None]:
    """Afterwards all is as the program left it, and its own picture is back."""
    session.rest()
    hooks = {name: getattr(session, name) for name in (*_HOOKS, "is_closed")}
    tasks, chrome = (session.tasks.live, session.tasks.future_at), session.chrome
    modules = {name: sys.modules[name] for name in surroundings.published() if name in sys.modules}
    system = {name: getattr(sys, name) for name in ("argv", "stdin", "stdout", "stderr")}
    folder, bring_back = os.getcwd(), session.picture.set_aside()
    start_afresh(session, surroundings)
    try:
        yield
    finally:
        start_afresh(session, surroundings)
        vars(session).update(hooks)
        session.tasks.live, session.tasks.future_at = tasks
        sys.modules.update(modules)
        vars(sys).update(system)
        os.chdir(folder)
        bring_back()
        session.decorate(**chrome._asdict())
