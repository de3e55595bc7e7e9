"""`math` as in Python 2, where floor and ceil give floats."""

import math as _math

from quarters.libraries.current import codeskulptor as _codeskulptor
from quarters.libraries.standard import stand_in_for


def floor(number: float, /) -> float:
    return _math.copysign(_math.floor(number), number)


def ceil(number: float, /) -> float:
    return _math.copysign(_math.ceil(number), number)


if _codeskulptor:

    def sqrt(number: float, /) -> float:
        return _math.sqrt(number) if number >= 0 else _math.nan


globals().update({name: value for name, value in vars(_math).items() if name not in globals()})
stand_in_for(_math, globals())
