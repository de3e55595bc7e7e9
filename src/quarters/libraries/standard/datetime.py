"""`datetime`, whose present is game time, in the run's time zone."""

import datetime as _datetime
from typing import Any, Self

from quarters.core.standing_in import StandsIn
from quarters.libraries.current import session
from quarters.libraries.standard import stand_in_for
from quarters.libraries.standard.time import time as _now

_LOCAL = _datetime.timezone(_datetime.timedelta(seconds=session.settings.utc_offset))


class _AsTheRealOne:
    _native: Any

    def __repr__(self) -> str:
        return "datetime." + str(self._native.__repr__(self))

    def __reduce_ex__(self, protocol: Any) -> Any:
        # What a program saves must open without Quarters.
        kind, *state = self._native.__reduce_ex__(self, protocol)
        return (self._native if "_native" in vars(kind) else kind, *state)

    def __conform__(self, protocol: object) -> str:
        """sqlite3 has its adapters for Python's exact types, and asks any other for this."""
        return str(self._native.__str__(self))


class datetime(_AsTheRealOne, _datetime.datetime, metaclass=StandsIn):
    _native = _datetime.datetime

    @classmethod
    def fromtimestamp(cls, timestamp: float, tz: _datetime.tzinfo | None = None) -> Self:
        moment = super().fromtimestamp(timestamp, tz or _LOCAL)
        return moment if tz else moment.replace(tzinfo=None)

    @classmethod
    def now(cls, tz: _datetime.tzinfo | None = None) -> Self:
        return cls.fromtimestamp(_now(), tz)

    @classmethod
    def today(cls) -> Self:
        return cls.now()

    @classmethod
    def utcnow(cls) -> Self:
        return cls.now(_datetime.UTC).replace(tzinfo=None)

    def astimezone(self, tz: _datetime.tzinfo | None = None) -> Self:
        placed = self if self.tzinfo else self.replace(tzinfo=_LOCAL)
        return _datetime.datetime.astimezone(placed, tz or _LOCAL)

    def timestamp(self) -> float:
        return _datetime.datetime.timestamp(self if self.tzinfo else self.replace(tzinfo=_LOCAL))


class date(_AsTheRealOne, _datetime.date, metaclass=StandsIn):
    _native = _datetime.date

    @classmethod
    def fromtimestamp(cls, timestamp: float, /) -> Self:
        return cls.fromordinal(datetime.fromtimestamp(timestamp).toordinal())

    @classmethod
    def today(cls) -> Self:
        return cls.fromtimestamp(_now())


stand_in_for(_datetime, globals())
