"""A command that starts another Python file. That runs in the same window, on our libraries."""

import io
import os
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import Any, Self

from quarters.core.library_table import DECLARED
from quarters.core.program_files.finding import find_file
from quarters.libraries.current import file_of, import_module, run_child, session

_PYTHON = re.compile(r"(?:python|py)w?[\d.]*(?:\.exe)?", re.IGNORECASE)
# Libraries' own commands. The run knows a program for one of them when it sees it.
_COMMANDS = {name for each in DECLARED.values() for name in each.runner.get("commands", ())}


def script_in(words: Sequence[str], folder: Any = None) -> list[str] | None:
    """The file and its arguments, if the command is of that kind."""
    words = list(words[1:] if words[:1] == ["start"] else words)
    if words[1:2] == ["-m"] and _COMMANDS.intersection(words[2:3]):
        words = words[2:]
    if _COMMANDS.intersection(words[:1]):
        words = words[1:]
    elif words and (
        words[0] == sys.executable or _PYTHON.fullmatch(re.split(r"[/\\]", words[0])[-1])
    ):
        words = words[1:]
        while words and re.fullmatch(r"-(?:[uBOEIsSq]+|3[\d.]*)", words[0]):
            words = words[1:]
        if words[:1] == ["-m"] and words[1:] and (path := file_of(words[1])):
            return [str(path / "__main__.py" if path.is_dir() else path), *words[2:]]
    if not (words and words[0].lower().endswith((".py", ".pyw"))):
        return None
    name = os.path.join(folder or "", words[0])
    found = name if os.path.isfile(name) else find_file(name, session.folder) or name
    return [os.path.abspath(found) if folder else str(found), *words[1:]]


class ChildPython:
    """Like subprocess.Popen. A run has one window, so the child runs to its end first."""

    pid = 2**31 - 1  # of no process

    def __init__(self, arguments: list[str], options: Mapping[str, Any]) -> None:
        self.args, self._options = arguments, options
        self.returncode: int | None = None
        self._is_text = any(map(options.get, ("text", "universal_newlines", "encoding", "errors")))
        self.stdin: Any = self._pipe("") if options.get("stdin") == subprocess.PIPE else None
        self.stdout: Any = None
        self.stderr: Any = None
        if self.stdin:
            self.stdin.close = lambda: None  # what was written is read when the child runs
        else:
            self.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.wait()

    def poll(self) -> int | None:
        return self.returncode

    def wait(self, timeout: float | None = None) -> int:
        if self.returncode is None:
            self.returncode = session.threads.on_main(self._run)
        return self.returncode

    def communicate(self, input: Any = None, timeout: float | None = None) -> tuple[Any, Any]:
        if input and self.stdin:
            self.stdin.write(input)
        self.wait()
        return self.stdout and self.stdout.read(), self.stderr and self.stderr.read()

    def terminate(self) -> None:
        """It has ended, or has not begun."""

    kill = terminate

    def _pipe(self, text: str) -> Any:
        return io.StringIO(text) if self._is_text else io.BytesIO(text.encode())

    def _run(self) -> int:
        if not os.path.isfile(self.args[0]):
            print(f"python: can't open file {self.args[0]!r}", file=sys.stderr)
            return 2
        options, system = self._options, vars(sys)
        caught = {name: io.StringIO() for name in ("stdout", "stderr") if options.get(name)}
        streams: dict[str, Any] = dict(caught)
        if options.get("stderr") == subprocess.STDOUT:
            streams["stderr"] = streams.get("stdout", sys.stdout)
        if self.stdin:
            given = self.stdin.getvalue()
            streams["stdin"] = io.StringIO(given if self._is_text else given.decode())
        environ: Any = import_module("os").environ
        earlier = {name: system[name] for name in streams}, os.getcwd(), dict(environ)
        system.update(streams)
        try:
            os.chdir(options.get("cwd") or ".")
            environ.update(options.get("env") or {})
            return run_child(self.args)
        finally:
            system.update(earlier[0])
            os.chdir(earlier[1])
            for name in environ.keys() - earlier[2].keys():
                del environ[name]
            environ.update({k: v for k, v in earlier[2].items() if environ.get(k) != v})
            for name, text in caught.items():
                self._hand_over(name, text.getvalue())

    def _hand_over(self, name: str, text: str) -> None:
        wanted = self._options[name]
        if wanted == subprocess.PIPE:
            setattr(self, name, self._pipe(text))
        elif hasattr(wanted, "write"):
            wanted.write(text if isinstance(wanted, io.TextIOBase) else text.encode())
