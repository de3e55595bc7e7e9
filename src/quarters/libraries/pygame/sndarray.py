"""pygame.sndarray: a sound's samples as an array of numpy's."""

import io
import wave
from typing import Any

from quarters.libraries.current import import_module
from quarters.libraries.missing import missing_from
from quarters.libraries.pygame.base import error
from quarters.libraries.pygame.mixer import Sound, sample_format

__getattr__ = missing_from("pygame.sndarray")
_TYPES = {8: "u1", -8: "i1", 16: "<u2", -16: "<i2", 32: "<f4", -32: "<f4"}


def make_sound(array: Any) -> Sound:
    return Sound(array=array)


def samples(sound: Sound) -> Any:
    """What is written into it is heard when the sound is next played."""
    numpy: Any = import_module("numpy")
    _, bits, channels = sample_format()
    if sound._data is None:
        sound._data = sound._played = _decoded(sound._clip.data, numpy)
    if not isinstance(sound._data, bytearray):
        sound._data = bytearray(sound._data)
    flat = numpy.frombuffer(sound._data, _TYPES[bits])
    return flat.reshape(-1, channels) if channels > 1 else flat


def array(sound: Sound) -> Any:
    return samples(sound).copy()


def _decoded(file: bytes, numpy: Any) -> bytes:
    """In the mixer's format."""
    rate, bits, channels = sample_format()
    try:
        with wave.open(io.BytesIO(file)) as reader:
            own_channels, width, own_rate, count = reader.getparams()[:4]
            data = numpy.frombuffer(reader.readframes(count), "u1").reshape(-1, width)
    except (wave.Error, EOFError):
        raise error("Quarters reads the samples only of a plain WAV file.") from None
    levels = data[:, 0] / 128 - 1 if width == 1 else data[:, -2:].copy().view("<i2") / 32768
    levels = levels.reshape(-1, own_channels)
    levels = levels if own_channels == channels else levels.mean(1)[:, None].repeat(channels, 1)
    moments = numpy.arange(len(levels) * rate // own_rate) * own_rate / rate
    levels = numpy.stack([numpy.interp(moments, range(len(each)), each) for each in levels.T], 1)
    if abs(bits) != 32:
        levels = ((levels + (bits > 0)) * 2 ** (abs(bits) - 1)).round()
    return bytes(levels.astype(_TYPES[bits]).tobytes())
