"""The source of each library's starter, by the library's name."""

from buildkit.declarations import STARTER, offered

STARTERS = {name: (path / STARTER).read_text("utf-8") for name, path in sorted(offered().items())}
