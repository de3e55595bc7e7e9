"""A small synthesiser. A sound is a list of samples from -1 to 1."""

import io
import math
import random
import wave
from array import array
from collections.abc import Callable

RATE = 22050
Samples = list[float]
Wave = Callable[[float], float]


def sine(phase: float) -> float:
    return math.sin(math.tau * phase)


def triangle(phase: float) -> float:
    return 4 * abs(phase % 1 - 0.5) - 1


def square(phase: float) -> float:
    return 0.5 * math.tanh(5 * sine(phase))


def pitch(note: int) -> float:
    """In hertz, from a MIDI note."""
    return 440 * 2 ** ((note - 69) / 12)


def tone(shape: Wave, start: float, end: float, seconds: float) -> Samples:
    """Glides from one frequency to another."""
    count, phase, samples = round(seconds * RATE), 0.0, []
    for at in range(count):
        phase += start * (end / start) ** (at / count) / RATE
        samples.append(shape(phase))
    return samples


def noise(start: float, end: float, seconds: float) -> Samples:
    """Brightness goes from start to end: 1 hisses, 0.02 rumbles."""
    chance, count, level, samples = random.Random(1), round(seconds * RATE), 0.0, []
    for at in range(count):
        brightness = start * (end / start) ** (at / count)
        level += (chance.uniform(-1, 1) - level) * brightness
        samples.append(level / math.sqrt(brightness) * 0.7)
    return samples


def fading(samples: Samples, power: float = 2) -> Samples:
    count = len(samples)
    return [each * min(1, at / 60) * (1 - at / count) ** power for at, each in enumerate(samples)]


def arranged(seconds: float, parts: list[tuple[float, float, Samples]]) -> Samples:
    """Each part has its start and its volume. What runs over the end wraps round, for loops."""
    samples = [0.0] * round(seconds * RATE)
    for start, volume, part in parts:
        for at, each in enumerate(part, round(start * RATE)):
            samples[at % len(samples)] += volume * each
    return samples


def wav(samples: Samples, peak: float = 0.6) -> bytes:
    gain = 32767 * peak / max(map(abs, samples))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(array("h", [round(each * gain) for each in samples]))
    return file.getvalue()
