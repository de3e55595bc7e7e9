"""The commands that games give to the system: most play a sound, stop one or clear the console."""

import io
import re
import sys
from collections.abc import Sequence
from itertools import pairwise
from subprocess import TimeoutExpired
from typing import Any

from quarters.core.clock import ticks
from quarters.core.messages import Message
from quarters.libraries.current import session
from quarters.libraries.reach import no_effect, refusal
from quarters.libraries.standard.child_python import ChildPython, script_in
from quarters.libraries.standard.sound_files import PlayedSound, clip_named

PLAYERS = (
    "afplay", "aplay", "paplay", "pw-play", "play", "mpg123", "mpg321", "ogg123", "ffplay",
    "mplayer", "mpv", "vlc", "cvlc", "omxplayer",
)  # fmt: skip
OPENERS = ("start", "open", "xdg-open", "powershell")  # for any file; they do not wait
KILLERS = ("killall", "pkill", "taskkill")
WITHOUT_EFFECT = ("cls", "clear", "color", "title", "mode", "chcp", "xset", "say", "espeak")
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"
_SOUND = re.compile(r".+\.(?:wav|mp3|ogg|flac|m4a|aiff?|wma|mid)", re.IGNORECASE)
_WORD = re.compile(r"""(?:"[^"]*"|'[^']*'|\\ |[^\s&;])+""")

_processes: list["EmulatedProcess"] = []


class EmulatedProcess:
    """A command that Quarters carries out itself, with the methods of subprocess.Popen."""

    def __init__(self, playing: PlayedSound | None = None, status: int = 0) -> None:
        self._playing = playing
        self.returncode = status
        self.pid = 2**31 - 1  # of no process

    def __enter__(self) -> "EmulatedProcess":
        return self

    def __exit__(self, *error: object) -> None:
        self.wait()

    def poll(self) -> int | None:
        return None if self._playing and self._playing.is_alive() else self.returncode

    def wait(self, timeout: float | None = None) -> int:
        deadline = session.clock.now + ticks(timeout or 0)
        while timeout is not None and self.poll() is None:
            if session.clock.now >= deadline:
                raise TimeoutExpired("the sound player", timeout)
            session.sleep(0.01)
        if self._playing:
            self._playing.wait()
        return self.returncode

    def communicate(
        self, input: object = None, timeout: float | None = None
    ) -> tuple[bytes, bytes]:
        self.wait(timeout)
        return b"", b""

    def terminate(self) -> None:
        if self._playing:
            self._playing.stop()

    kill = terminate


class Pipe(io.StringIO):
    """A process as os.popen gives it. Reading it, or closing it, waits for its end."""

    def __init__(self, process: EmulatedProcess | ChildPython) -> None:
        super().__init__()
        self._job = process

    def __del__(self) -> None:
        """A pipe that is dropped is not waited for."""

    def read(self, size: int | None = -1) -> str:
        return str(self._job.communicate()[0] or "")

    def close(self) -> int | None:  # type: ignore[override]
        super().close()
        return self._job.wait() << 8 or None


def carry_out(
    command: str | Sequence[object], **options: Any
) -> EmulatedProcess | ChildPython | None:
    """None if the command is for the real system. The options are those of subprocess.Popen."""
    is_line = isinstance(command, str)
    words = _words_of(command) if isinstance(command, str) else list(map(str, command))
    if script := script_in(words, options.get("cwd")):
        return ChildPython(script, options)
    program = re.split(r"[/\\]", words[0])[-1].lower().removesuffix(".exe") if words else ""
    names_a_sound = any(map(_SOUND.search, words[1:]))
    if (program in PLAYERS and words[1:]) or (program in OPENERS and names_a_sound):
        process = _play(program, words[1:])
        is_detached = program in OPENERS or (is_line and str(command).rstrip().endswith("&"))
        return EmulatedProcess(status=process.returncode) if is_detached else process
    if program in KILLERS:
        # Only the game's own sounds: other programs on this computer are none of its business.
        for process in _processes:
            process.terminate()
    elif program in ("cls", "clear") and session.settings.is_terminal:
        sys.stdout.write(_CLEAR)
    elif program in WITHOUT_EFFECT:
        no_effect(program)
    elif program == "pause":
        if session.settings.is_terminal:
            sys.stdout.write(Message("Press Enter to go on.").text(session.settings.language) + " ")
        session.read_line()
    elif not words:  # it switches colours on in Windows
        pass
    elif sys.platform == "emscripten":
        raise refusal(
            Message(
                "The browser cannot start other programs, such as {name}. "
                "Leave the command out, or run the game on a computer with: quarters run",
                name=program,
            )
        )
    else:
        return None
    return EmulatedProcess()


def _words_of(line: str) -> list[str]:
    words = _WORD.findall(re.sub(r"\d?>+\s*&?\s*[^\s&;]+", "", line))
    return [re.sub(r"""^(["'])(.*)\1$""", r"\2", word).replace("\\ ", " ") for word in words]


def _play(program: str, arguments: list[str]) -> EmulatedProcess:
    name = next(filter(_SOUND.search, arguments), arguments[-1])
    if program == "powershell":  # (New-Object Media.SoundPlayer 'a.wav').PlaySync()
        name = next(filter(_SOUND.fullmatch, re.split("['\"]", name)), name)
    options = dict(pairwise(arguments))
    volume = options.get("-v", "") if program in ("afplay", "play") else ""
    try:
        clip = clip_named(name)
    except (OSError, ValueError):
        session.say(
            Message("{name} could not be loaded. The program goes on without it.", name=name)
        )
        return EmulatedProcess(status=1)
    loop = "--loop" in arguments or options.get("-loop") == "0"
    process = EmulatedProcess(
        PlayedSound(clip, float(volume) if re.fullmatch(r"\d*\.?\d+", volume) else 1, loop)
    )
    _processes[:] = [each for each in (*_processes, process) if each.poll() is None]
    return process
