"""Starting and ending pygame. Nothing needs a start here, but what has been ended is gone."""

from collections.abc import Callable

from quarters.core.error_facts import Problem, with_facts

_starts: list[Callable[[], object]] = []
on_quit: list[Callable[[], object]] = []
on_flip: list[Callable[[], object]] = []
_farewells: list[Callable[[], object]] = []  # the program's own
register_quit = _farewells.append


def on_init(start: Callable[[], object]) -> None:
    """A module is run when the program first names it, which may be after `init`."""
    _starts.append(start)
    if len(_starts) > 1 and get_init():  # the first is that of `get_init` itself
        start()


class error(RuntimeError):
    pass


class Part:
    """A module's `init`, `quit` and `get_init`."""

    def __init__(self) -> None:
        self._is_started = self.is_ended = False
        self.on_quit: list[Callable[[], object]] = []
        on_init(self.init)
        on_quit.append(self.quit)

    def init(self, *options: object, **more: object) -> None:
        self._is_started, self.is_ended = True, False

    def quit(self) -> None:
        self._is_started, self.is_ended = False, True
        for end in self.on_quit:
            end()

    def get_init(self) -> bool:
        return self._is_started


get_init = Part().get_init
video = Part()


def require_video() -> None:
    """Many games call `pygame.quit()` inside their loop, and only this error ends them."""
    if video.is_ended:
        raise with_facts(error("video system not initialized"), Problem.PYGAME_NOT_READY)


def init() -> tuple[int, int]:
    for start in _starts:
        start()
    return 5, 0


def quit() -> None:
    while _farewells:
        _farewells.pop()()
    for end in reversed(on_quit):  # a sound that ends posts an event, so the queue goes after it
        end()


def get_error() -> str:
    return ""
