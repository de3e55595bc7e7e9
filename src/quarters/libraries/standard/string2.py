"""`string` with the names that it had in Python 2."""

import string as _string

from quarters.libraries.standard import stand_in_for

letters = _string.ascii_letters
lowercase = _string.ascii_lowercase
uppercase = _string.ascii_uppercase
lower, upper, split, strip = str.lower, str.upper, str.split, str.strip

stand_in_for(_string, globals())
