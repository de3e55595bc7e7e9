"""How much time, memory and output a program is allowed while it is being checked."""

from dataclasses import dataclass

from quarters.core.messages import Message

# Pyodide counts one unit of work for every 50 loop passes and calls. A desktop's own Python does
# about this many units of ordinary game code in a second.
WORK_A_SECOND = 100_000


@dataclass(frozen=True)
class Limits:
    """The limits on one submission. `quarters check` takes the first two from its options."""

    seconds: float = 10
    megabytes: int = 1000
    characters: int = 1_000_000  # printed in one game

    def time_was_up(self) -> Message:
        return Message("The time was up after {seconds:g} seconds.", seconds=self.seconds)

    def out_of_memory(self) -> Message:
        return Message("The program took more than {n} MB of memory.", n=self.megabytes)
