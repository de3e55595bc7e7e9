"""`fractions`, with the `gcd` that Python 3.9 left to `math`."""

import fractions as _fractions
import math as _math

from quarters.libraries.standard import stand_in_for

gcd = _math.gcd
stand_in_for(_fractions, globals())
