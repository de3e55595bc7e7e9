"""pgzero.tone, with the original's samples, but without its thread and without numpy."""

import math
import re
from array import array
from functools import lru_cache
from itertools import cycle, pairwise

from quarters.libraries.current import session
from quarters.libraries.pygame.mixer import Sound

__all__ = ["create", "play"]

SAMPLE_RATE = 22050
A4 = 440.0
NOTE_VALUE = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}  # semitones from A
DECAY = 2000  # samples, after the tone's own length
MAX_DURATION = 4  # seconds
_LOUDEST = 2**15


class InvalidNote(Exception):
    pass


def validate_note(note: str) -> tuple[str, str, int]:
    if not (found := re.fullmatch(r"([A-G])([b#]?)([0-8])", note)):
        raise InvalidNote(f"{note} is not a valid note.")
    return found[1], found[2], int(found[3])


def note_value(note: str, accidental: str, octave: int) -> int:
    return NOTE_VALUE[note] + {"#": 1, "b": -1}.get(accidental, 0) + 12 * (octave - 4)


def note_to_hertz(note: str) -> float:
    return A4 * math.pow(2, note_value(*validate_note(note)) / 12)


def create(pitch: str | float, duration: float) -> Sound:
    hertz = note_to_hertz(pitch) if isinstance(pitch, str) else pitch
    length = int(duration * SAMPLE_RATE)
    if length <= 0:
        raise InvalidNote("Note has zero duration")
    if not hertz >= 1:
        raise InvalidNote(f"{pitch} is not a valid note.")
    sound = _sound(hertz, length)
    session.asset_names[hash(sound._clip.data)] = f"tone {pitch}"
    return sound


def play(pitch: str | float, duration: float) -> None:
    if duration > MAX_DURATION:
        raise InvalidNote(f"Note duration {duration}s is too long: at most {MAX_DURATION}s")
    create(pitch, duration).play()


@lru_cache
def _sound(hertz: float, length: int) -> Sound:
    """One wave is cut to whole samples and repeated, so a high tone is a little sharp."""
    period, end = SAMPLE_RATE / hertz, length + DECAY
    levels = (_LOUDEST * math.sin(at * (math.tau / period)) for at in range(max(1, int(period))))
    wave = cycle([min(int(level), _LOUDEST - 1) for level in levels])
    if length < 1000:
        envelope = [(0, 0), (length * 0.1, 1), (length, 0.9), (end, 0)]
    else:
        envelope = [(0, 0), (350, 1), (1000, 0.7), (length, 0.7), (end, 0)]
    mono = array("h")
    for (start, before), (stop, after) in pairwise(envelope):
        slope = (after - before) / (stop - start or 1)
        moments = range(math.ceil(start), math.ceil(stop))
        mono.extend([int(next(wave) * (before + slope * (at - start))) for at in moments])
    stereo = array("h", bytes(4 * end))
    stereo[::2] = stereo[1::2] = mono
    return Sound(buffer=stereo)
