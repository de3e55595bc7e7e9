"""`timeit`, whose `default_timer` games read as their clock."""

import timeit as _timeit

from quarters.libraries.standard import stand_in_for, time

default_timer = time.perf_counter
stand_in_for(_timeit, globals())
