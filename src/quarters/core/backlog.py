"""Drawing that nobody has painted yet, kept short."""

from operator import itemgetter

from quarters.core.commands import FILL, FREE, MAKING, READING, SCREEN, SHOW, WITH_BYTES, Command

PRUNE_AT = 4_000
FLATTEN_AT = 30_000
BYTES_A_COMMAND = 2_000  # a picture's bytes weigh as much as so many commands
_CODE, _TARGET = itemgetter(0), itemgetter(1)
_TURNING_POINTS = MAKING | {SHOW, FREE, FILL}


class Backlog:
    """Holds a host's drawing commands until they are painted, and drops those that get hidden."""

    def __init__(self) -> None:
        self._commands: list[Command] = []
        self._weight = 0
        self._prune_at = PRUNE_AT
        self._last_frame = 0  # the number of commands at the end that are one plain frame
        self.overgrown = False  # something is never cleared: only painting will free the memory

    def __bool__(self) -> bool:
        return bool(self._commands)

    def extend(self, commands: list[Command]) -> None:
        if _is_a_plain_frame(commands):
            # It hides the one before, which need not wait to be pruned.
            self._commands[len(self._commands) - self._last_frame :] = commands
            self._weight += len(commands) - self._last_frame
            self._last_frame = len(commands)
        elif commands:
            self._commands += commands
            self._weight += _weight(commands)
            self._last_frame = 0
        if self._weight > self._prune_at:
            self._last_frame = 0
            self._commands = prune(self._commands)
            self._weight = _weight(self._commands)
            self._prune_at = 2 * self._weight + PRUNE_AT
            self.overgrown = self._weight > FLATTEN_AT

    def take(self) -> list[Command]:
        commands, self._commands = prune(self._commands), []
        self._weight = self._last_frame = 0
        self._prune_at = PRUNE_AT
        self.overgrown = False
        return commands


def _is_a_plain_frame(commands: list[Command]) -> bool:
    """Whether they clear the screen, draw on it alone, and show it. SCREEN and CREATE are 0."""
    return (
        len(commands) > 1
        and (commands[0][0], commands[-1][0]) == (FILL, SHOW)
        and not any(map(_TARGET, commands))
        and all(map(_CODE, commands))
    )


def _weight(commands: list[Command]) -> int:
    sizes = [len(command[-1]) for command in commands if command[0] in WITH_BYTES]
    return len(commands) + sum(sizes) // BYTES_A_COMMAND


def prune(commands: list[Command]) -> list[Command]:
    """The commands that still matter to the last shown picture or to a living surface."""
    kept: list[Command] = []
    dead: set[int] = set()  # surfaces that are overwritten or freed before anything reads them
    unread: set[int] = set()  # those among them that are freed, so need not be made at all
    never_made: set[int] = set()
    shown = False
    for command in reversed(commands):
        code, target = command[0], command[1]
        if code not in _TURNING_POINTS:
            if target in dead:
                continue
        elif code == SHOW:
            if shown:
                continue
            shown = True
            dead.discard(SCREEN)
            unread.discard(SCREEN)
        elif code in MAKING:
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
        else:
            dead.add(target)
        if code in READING and command[2] in dead:
            dead.discard(command[2])
            unread.discard(command[2])
        kept.append(command)
    if never_made:
        kept = [each for each in kept if each[0] != FREE or each[1] not in never_made]
    return kept[::-1]
