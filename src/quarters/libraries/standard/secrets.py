"""`secrets`, seeded by the run, so that a game which uses it can be replayed and marked."""

import base64 as _base64
import secrets as _secrets

from quarters.libraries.current import session
from quarters.libraries.standard import stand_in_for
from quarters.libraries.standard.random import Random as SystemRandom  # noqa: F401

_chance = session.chance.stream("secrets")
choice, randbits = _chance.choice, _chance.getrandbits


def randbelow(exclusive_upper_bound: int) -> int:
    if exclusive_upper_bound <= 0:
        raise ValueError("Upper bound must be positive.")
    return _chance.randrange(exclusive_upper_bound)


def token_bytes(nbytes: int | None = None) -> bytes:
    return _chance.randbytes(_secrets.DEFAULT_ENTROPY if nbytes is None else nbytes)


def token_hex(nbytes: int | None = None) -> str:
    return token_bytes(nbytes).hex()


def token_urlsafe(nbytes: int | None = None) -> str:
    return _base64.urlsafe_b64encode(token_bytes(nbytes)).rstrip(b"=").decode()


stand_in_for(_secrets, globals())
