"""Python 2 on Python 3: its syntax, what its operators mean, and its builtins."""

RENAMED_MODULES = {
    "__builtin__": "builtins",
    "ConfigParser": "configparser",
    "cPickle": "pickle",
    "cStringIO": "io",
    "Queue": "queue",
    "StringIO": "io",
    "thread": "_thread",
    "Tkinter": "tkinter",
}
