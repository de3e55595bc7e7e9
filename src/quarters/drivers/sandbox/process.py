"""One Deno process with one program in it, and the guard that ends it."""

import json
import os
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from typing import Any

import psutil

from quarters.core.messages import InputError, Message
from quarters.drivers.sandbox import pipes
from quarters.drivers.sandbox.booting import SCRIPT, Boot
from quarters.project.project import Project
from quarters.runtime.limits.allowance import Limits
from quarters.runtime.limits.child_process import LOOK_EVERY, TIME_TO_STOP, real_time_for

# Without --deny-import, some hosts could be asked for modules.
_DENIED = ("read", "write", "net", "env", "run", "ffi", "sys", "import")
# Optimising takes V8 longer than most submissions run, and would gain them only a fifth.
_V8 = (
    "--no-wasm-tier-up", "--no-wasm-dynamic-tiering", "--no-wasm-inlining", "--no-opt",
    "--no-maglev", "--disallow-code-generation-from-strings",
)  # fmt: skip
_FLAGS = (
    *(f"--deny-{what}" for what in _DENIED),
    "--no-prompt", "--no-remote", "--no-npm", "--no-config", "--no-lock",
    f"--v8-flags={','.join(_V8)}",
)  # fmt: skip
OWN_MEGABYTES = 500  # what Deno takes beside Python's memory, at most


def find_deno() -> str:
    try:
        from deno import find_deno_bin

        return str(find_deno_bin())
    except (ImportError, FileNotFoundError):
        raise InputError(
            Message(
                "The sandbox needs Deno, which has no build for this computer or is not installed. "
                "If you trust these programs, give --trusted to run them without it."
            )
        ) from None


class Process:
    """A sandbox that serves the program's games. Its methods raise EOFError once it ends.

    Python in it watches its own work and memory. This guard is for one long step inside C code, and
    for a program that has tampered with that watch. `why_ended` then has the reason.
    """

    def __init__(self, project: Project, limits: Limits, patience: float) -> None:
        self._limits, self._patience = limits, patience
        self._messages = 0
        self._is_awaited = False
        self.why_ended: Message | None = None
        boot = Boot(project)
        while (trouble := self._start(boot)) is not None:
            self.close()
            if not boot.drop():
                raise InputError(Message("The sandbox does not start: {reason}", reason=trouble))
        self._send_files({"entry": project.entry}, dict(project.files))
        threading.Thread(target=self._guard, daemon=True).start()

    def _start(self, boot: Boot) -> str | None:
        """What went wrong, if anything did."""
        command = [find_deno(), "run", *_FLAGS, str(SCRIPT)]
        self._folder = tempfile.TemporaryDirectory(prefix="quarters-", ignore_cleanup_errors=True)
        home = self._folder.name
        variables = dict.fromkeys(("HOME", "TMPDIR", "TEMP", "TMP"), home)
        variables.update(
            DENO_DIR=str(boot.deno_cache),
            DENO_NO_UPDATE_CHECK="1",
            GLIBC_TUNABLES="glibc.malloc.hugetlb=1",  # large pages take in the snapshot sooner
            SYSTEMROOT=os.environ.get("SYSTEMROOT", ""),
        )
        self._deno = psutil.Popen(
            command,
            cwd=home,
            env=variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        try:
            self._send_files(*boot.message())
            header, snapshot = self.receive()
        except EOFError:
            return f"Deno {self._deno.wait()}"
        if snapshot:  # it has seen nothing of the program yet
            boot.keep(*snapshot)
        return None if header["type"] == "ready" else str(header.get("reason"))

    def _send_files(self, header: dict[str, Any], files: dict[str, bytes]) -> None:
        self._send(json.dumps({**header, "names": list(files)}).encode(), *files.values())

    def _send(self, *parts: bytes) -> None:
        self._is_awaited = True
        try:
            pipes.send(self._deno.stdin, *parts)
        except (OSError, ValueError) as error:
            raise EOFError from error

    def answer(self, value: object, payload: bytes = b"") -> None:
        self._send(json.dumps({"type": "answer", "value": value}).encode() + b"\n" + payload)

    def receive(self) -> tuple[dict[str, Any], list[bytes]]:
        self._is_awaited = True
        header, *parts = pipes.receive(self._deno.stdout)
        self._is_awaited = False
        self._messages += 1
        return dict(json.loads(header)), parts

    def kill(self) -> None:
        with suppress(psutil.Error):
            self._deno.kill()

    def close(self) -> None:
        self.kill()
        self._deno.wait()
        for pipe in (self._deno.stdin, self._deno.stdout):
            with suppress(OSError):
                pipe.close()
        self._folder.cleanup()

    def _guard(self) -> None:
        seen, heard = -1, (0.0, 0.0)
        with suppress(psutil.Error):
            while not self.why_ended:
                time.sleep(5 * LOOK_EVERY)
                now = sum(self._deno.cpu_times()[:2]), time.monotonic()
                if self._messages != seen or not self._is_awaited:
                    seen, heard = self._messages, now
                is_busy = now[0] - heard[0] > self._patience + TIME_TO_STOP
                if is_busy or now[1] - heard[1] > real_time_for(self._patience):
                    self.why_ended = Limits(self._patience).time_was_up()
                elif self._deno.memory_info().rss / 1e6 > self._limits.megabytes + OWN_MEGABYTES:
                    self.why_ended = self._limits.out_of_memory()
            self.kill()
