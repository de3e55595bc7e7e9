"""`collections`, with the classes that Python 3.10 left to `collections.abc` alone."""

import collections as _collections
import collections.abc as abc

from quarters.libraries.standard import stand_in_for

globals().update({name: getattr(abc, name) for name in abc.__all__ if name != "ByteString"})
globals().update({name: getattr(_collections, name) for name in _collections.__all__})
stand_in_for(_collections, globals())
