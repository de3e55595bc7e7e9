"""Ends a game that prints without end."""

from quarters.core.host import Stop, Stream
from quarters.core.messages import Message
from quarters.recordings.recorder import Recorder


class OutputLimiter(Recorder):
    """The recorder of a checked game. It ends the game once that has printed too much."""

    def __init__(self, most_characters: int) -> None:
        super().__init__("headless")
        self._most = most_characters
        self._written = 0

    def write(self, stream: Stream, text: str) -> None:
        self._written += len(text)
        if self._written > self._most:
            flood = Message("The program printed more than {n} characters.", n=self._most)
            self.run.stop(flood)
            raise Stop
        super().write(stream, text)
