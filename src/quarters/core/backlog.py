"""Drawing that nobody has painted yet, kept short."""

from quarters.core.commands import CREATE, FILL, FREE, IMAGE, LOAD, PIXELS, SCREEN, SHOW, Command

PRUNE_AT = 4_000
FLATTEN_AT = 30_000


class Backlog:
    def __init__(self) -> None:
        self._commands: list[Command] = []
        self._prune_at = PRUNE_AT
        self.overgrown = False  # something is never cleared: only painting will free the memory

    def __bool__(self) -> bool:
        return bool(self._commands)

    def extend(self, commands: list[Command]) -> None:
        self._commands += commands
        if len(self._commands) > self._prune_at:
            self._commands = prune(self._commands)
            self._prune_at = 2 * len(self._commands) + PRUNE_AT
            self.overgrown = len(self._commands) > FLATTEN_AT

    def take(self) -> list[Command]:
        commands, self._commands = prune(self._commands), []
        self._prune_at = PRUNE_AT
        self.overgrown = False
        return commands


def prune(commands: list[Command]) -> list[Command]:
    """The commands that still matter to the last shown picture or to a living surface."""
    kept: list[Command] = []
    dead: set[int] = set()  # surfaces that are overwritten or freed before anything reads them
    unread: set[int] = set()  # those among them that are freed, so need not be made at all
    never_made: set[int] = set()
    shown = False
    for command in reversed(commands):
        code, target = command[0], command[1]
        if code == SHOW:
            if shown:
                continue
            shown = True
            dead.discard(SCREEN)
            unread.discard(SCREEN)
        elif code in (CREATE, LOAD, PIXELS):
            if target in unread:
                never_made.add(target)
                continue
            dead.add(target)
            unread.add(target)
        elif code == FREE:
            dead.add(target)
            unread.add(target)
        elif target in dead:
            continue
        elif code == FILL:
            dead.add(target)
        elif code == IMAGE:
            dead.discard(command[2])
            unread.discard(command[2])
        kept.append(command)
    return [each for each in reversed(kept) if each[0] != FREE or each[1] not in never_made]
