"""Plays sound commands. Without a sound device it is silent."""

import io
import time
from array import array
from collections.abc import Iterable
from functools import cached_property

import pygame

from quarters.core import commands as op
from quarters.core.commands import Command

RATE = 44100
CHANNELS = 32


class Speaker:
    def __init__(self) -> None:
        self._clips: dict[int, pygame.mixer.Sound] = {}
        self._voices: dict[int, int] = {}  # the channel's number -> the voice that last had it
        self._volumes: dict[int, float] = {}  # by channel, as are the fades
        self._fades: dict[int, tuple[float, ...]] = {}  # since when, FADE's fields

    @cached_property
    def _works(self) -> bool:
        try:
            pygame.mixer.init(RATE, -16, 2, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return False
        pygame.mixer.set_num_channels(CHANNELS)
        return True

    def play(self, commands: Iterable[Command]) -> None:
        for code, number, *fields in commands:
            if not self._works:
                return
            if code == op.CLIP_LOAD:
                self._load(number, *fields)
            elif code == op.CLIP_FREE:
                self._clips.pop(number, None)
            elif code == op.PLAY:
                self._start(number, *fields)
            for index in [index for index, voice in self._voices.items() if voice == number]:
                if code == op.STOP:
                    pygame.mixer.Channel(index).stop()
                elif code == op.VOLUME:
                    self._volumes[index] = fields[0]
                    pygame.mixer.Channel(index).set_volume(fields[0])
                elif code == op.FADE:
                    self._fades[index] = time.monotonic(), *fields
        for index, fade in list(self._fades.items()):
            self._follow(index, *fade)

    def _follow(self, index: int, since: float, rise: float, end: float, fall: float) -> None:
        passed, channel = time.monotonic() - since, pygame.mixer.Channel(index)
        share = min(passed / rise if rise else 1, (end - passed) / fall if fall else 1, 1)
        channel.set_volume(self._volumes[index] * max(share, 0))
        if 0 <= end <= passed:
            channel.stop()
        if passed >= (rise if end < 0 else end):
            del self._fades[index]

    def _load(self, number: int, data: bytes) -> None:
        try:
            self._clips[number] = pygame.mixer.Sound(io.BytesIO(data))
        except pygame.error:
            return  # a format that SDL cannot decode stays silent

    def _start(
        self, voice: int, clip: int, volume: float, speed: float, repeats: int, offset: float
    ) -> None:
        free = (index for index in range(CHANNELS) if not pygame.mixer.Channel(index).get_busy())
        index = next(free, None)
        if index is None or clip not in self._clips:
            return
        sound = self._clips[clip]
        if speed != 1 or offset:
            sound, repeats = _altered(sound, speed, repeats, offset)
        channel = pygame.mixer.Channel(index)
        channel.play(sound, repeats)
        channel.set_volume(volume)
        self._voices[index], self._volumes[index] = voice, volume
        self._fades.pop(index, None)


def _altered(
    sound: pygame.mixer.Sound, speed: float, repeats: int, offset: float
) -> tuple[pygame.mixer.Sound, int]:
    """SDL's mixer can neither seek in a sound nor change its pitch."""
    samples = array("i", sound.get_raw())  # each holds the left and the right channel
    start = int(offset * RATE)
    samples = samples[start:] + samples[: start if repeats else 0]
    if speed != 1:
        samples = array("i", [samples[int(at * speed)] for at in range(int(len(samples) / speed))])
    return pygame.mixer.Sound(buffer=samples or bytes(4)), repeats
