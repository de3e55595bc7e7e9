"""An arrow or a trough acts again and again while it is held."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from quarters.libraries.tk.application import application
from quarters.libraries.tk.peer import Peer
from quarters.libraries.tk.routing import router

FIRST_AFTER, THEN_EVERY = 400, 80  # milliseconds
_timers: "WeakKeyDictionary[Peer, str]" = WeakKeyDictionary()


def repeat_while_pressed(
    peer: Peer, action: Callable[[], object], delay: int = FIRST_AFTER
) -> None:
    def again() -> None:
        if router.pressed is peer and peer.exists:
            repeat_while_pressed(peer, action, THEN_EVERY)

    application.cancel(_timers.get(peer, ""))
    _timers[peer] = application.after(delay, again)
    action()
