"""The quarters command as a process."""

import re
import subprocess
import sys
import threading

from rig import environment, eventually

QUARTERS = (sys.executable, "-m", "quarters")


def quarters(*words, cwd=None, command=QUARTERS, **variables):
    return subprocess.run(
        [*command, *map(str, words)],
        cwd=cwd,
        env=environment(**variables),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


class Command:
    """A process that goes on while the test looks at it."""

    def __init__(self, *words, command=QUARTERS, cwd=None, **variables):
        self.process = subprocess.Popen(
            [*command, *map(str, words)],
            cwd=cwd,
            env=environment(**variables),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self._out, self._err = [], []
        self._readers = [
            threading.Thread(target=lines.extend, args=(stream,), daemon=True)
            for lines, stream in (
                (self._out, self.process.stdout),
                (self._err, self.process.stderr),
            )
        ]
        for reader in self._readers:
            reader.start()

    def output(self):
        return "".join(self._out)

    def messages(self):
        return "".join(self._err)

    def url(self):
        return eventually(
            lambda: re.search(r"http://127\.0\.0\.1:\d+/", self.messages()), describe=self.messages
        )[0]

    def status(self):
        status = self.process.wait(60)
        for reader in self._readers:
            reader.join()
        return status

    def close(self):
        self.process.kill()
        self.status()
        for stream in (self.process.stdin, self.process.stdout, self.process.stderr):
            stream.close()
