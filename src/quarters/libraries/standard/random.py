"""`random`, seeded by the run."""

import random as _random
from typing import Any

from quarters.core.chance import FUNCTIONS
from quarters.core.error_facts import Problem, with_facts
from quarters.libraries.current import session
from quarters.libraries.standard import stand_in_for


def _whole(number: Any) -> Any:
    if isinstance(number, float):
        if not number.is_integer():
            raise with_facts(
                ValueError(f"non-integer argument for randrange(): {number}"),
                Problem.WHOLE_NUMBER_NEEDED,
            )
        return int(number)
    return number


class Random(_random.Random):
    def seed(self, a: Any = None, version: int = 2) -> None:
        super().seed(session.chance.fresh_seed() if a is None else a, version)

    def randrange(self, start: Any, stop: Any = None, step: Any = 1) -> int:
        # Whole floats, as in 600 / 2, were fine until Python 3.12.
        return super().randrange(_whole(start), _whole(stop), _whole(step))

    def randint(self, a: Any, b: Any) -> int:
        return self.randrange(a, b + 1)

    def sample(self, population: Any, k: int, **options: Any) -> list[Any]:
        # Sets were fine until Python 3.11.
        items = list(population) if isinstance(population, set | frozenset) else population
        return super().sample(items, k, **options)

    def shuffle(self, x: Any, random: Any = None) -> None:
        # So was a function to shuffle by.
        if random is None:
            super().shuffle(x)
            return
        for last in reversed(range(1, len(x))):
            other = int(random() * (last + 1))
            x[last], x[other] = x[other], x[last]


SystemRandom = Random
_shared = session.chance.shared = Random(session.chance.seed)
globals().update({name: session.chance.rig(name, getattr(_shared, name)) for name in FUNCTIONS})
stand_in_for(_random, globals())
