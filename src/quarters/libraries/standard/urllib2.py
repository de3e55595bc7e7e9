"""Python 2's `urllib2`, as far as CodeSkulptor has it."""

import io

from quarters.libraries.assets import download
from quarters.libraries.missing import missing_from

__all__ = ["URLError", "urlopen"]
__getattr__ = missing_from("urllib2")


class URLError(OSError):
    pass


def urlopen(url: str, data: None = None, timeout: float | None = None) -> io.StringIO:
    if data is not None:
        raise URLError("Quarters can download, but not send data.")
    content = download(url)
    if content is None:
        raise URLError(f"Could not download {url}")
    return io.StringIO(content.decode(errors="replace"))
