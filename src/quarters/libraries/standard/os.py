"""`os`, listing folders in one order everywhere, and unable to end Quarters' own process."""

import os as _os
import random as _random
from typing import Any, NoReturn

from quarters.libraries.current import session
from quarters.libraries.standard import stand_in_for


def listdir(path: Any = ".") -> list[Any]:
    return sorted(_os.listdir(path))


def urandom(size: int, /) -> bytes:
    return _random.Random(session.chance.fresh_seed()).randbytes(size)


def _exit(status: int, /) -> NoReturn:
    raise SystemExit(status)


stand_in_for(_os, globals())
