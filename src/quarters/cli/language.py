"""The language that the user asked for, or else the system's."""

import argparse
import locale
import os
import sys
from contextlib import suppress

from quarters.core.messages import LANGUAGES


def named_language(words: list[str]) -> tuple[str | None, list[str]]:
    """That of --lang, and the other words. Even the help needs it, so it is read first."""
    parser = argparse.ArgumentParser(prog="quarters", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=LANGUAGES)
    options, rest = parser.parse_known_args(words)
    return options.lang, rest


def system_language() -> str:
    code = _system_locale()[:2].lower()
    return code if code in LANGUAGES else "en"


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
