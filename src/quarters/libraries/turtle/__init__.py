"""CPython's own turtle.py, on a canvas of ours."""

from quarters.libraries.turtle.cpython import install as _install

_install(globals())
