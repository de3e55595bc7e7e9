"""The language that the user asked for, or else the system's."""

import argparse
import locale
import os
import sys
from contextlib import suppress

from quarters.core.messages import LANGUAGES


def language_of(words: list[str]) -> tuple[str, list[str]]:
    """The language, and the words without --lang. Even the help needs it, so it is read first."""
    parser = argparse.ArgumentParser(prog="quarters", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=LANGUAGES)
    options, rest = parser.parse_known_args(words)
    code = options.lang or _system_locale()[:2].lower()
    return code if code in LANGUAGES else "en", rest


def _system_locale() -> str:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(name):
            return os.environ[name]
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import subprocess

        with suppress(OSError, subprocess.CalledProcessError):
            return subprocess.check_output(["defaults", "read", "-g", "AppleLocale"], text=True)
    return ""
