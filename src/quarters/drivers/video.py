"""A headless run as moving pictures: a video, or a short film for a report."""

import io
import signal
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from PIL import Image, ImageOps

from quarters.core.clock import SECOND
from quarters.core.disk import unwritable, write_file
from quarters.core.host import Stream
from quarters.core.messages import InputError, Message
from quarters.core.own_files import COMMENT, with_comment
from quarters.hosts.headless import HeadlessHost
from quarters.hosts.native import NativeViewer

RATES = {".gif": 25, ".mp4": 60}  # a GIF counts in hundredths of a second
FILM_SIDE = 320
LAST_PICTURE = 1500  # milliseconds


class Camera(HeadlessHost):
    """A headless host that takes a picture at even steps of game time, and a last one if asked."""

    def __init__(
        self,
        write: Callable[[Stream, str], None],
        take: Callable[[Image.Image], None],
        every: int,
        first: int = 0,
    ) -> None:
        super().__init__(NativeViewer(), write)
        self._take = take
        self._every = every
        self._due = first

    def wait(self, until: int) -> None:
        self.progress += 1
        picture = self.screenshot() if self._due < until else None
        while self._due < until:
            self._due += self._every
            self.progress += 1
            if picture:
                self._take(picture)

    def take_last(self) -> None:
        if picture := self.screenshot():
            self._take(picture)


class Film:
    """Collects pictures in memory, and makes the small GIF that a report shows of a failure."""

    def __init__(self) -> None:
        self._pictures: list[Image.Image] = []

    def add(self, picture: Image.Image) -> None:
        small = picture.reduce(max(1, round(max(picture.size) / FILM_SIDE)))
        if self._pictures and small.size != self._pictures[0].size:
            small = ImageOps.pad(small, self._pictures[0].size)
        self._pictures.append(small.quantize(64, Image.Quantize.FASTOCTREE))

    def gif(self, every: int) -> bytes:
        if len(self._pictures) < 2:
            return b""
        first, *rest = self._pictures
        durations = [1000 * every // SECOND] * len(rest) + [LAST_PICTURE]
        file = io.BytesIO()
        first.save(
            file,
            "GIF",
            save_all=True,
            append_images=rest,
            duration=durations,
            loop=0,
            optimize=False,
        )
        return file.getvalue()


def is_video(name: str, start: bytes) -> bool:
    """Whether a file that starts so is of the kind that the name asks for."""
    return start.startswith(b"GIF8") if name.lower().endswith(".gif") else start[4:8] == b"ftyp"


class Video:
    """A GIF or an MP4 of any length: its pictures go straight to ffmpeg."""

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._kind = path.suffix.lower()
        if self._kind not in RATES:
            raise InputError(Message("The name of a video must end in .gif or .mp4."))
        self.every = SECOND // RATES[self._kind]
        self._ffmpeg = _find_ffmpeg()
        self._folder = tempfile.TemporaryDirectory(prefix="quarters-", ignore_cleanup_errors=True)
        self._draft = Path(self._folder.name) / "draft.mp4"
        self._size = (0, 0)
        self._encoder: subprocess.Popen[bytes] | None = None

    def add(self, picture: Image.Image) -> None:
        if self._encoder is None:
            self._size = picture.size
            self._encoder = self._start_encoder()
        if picture.size != self._size:
            picture = ImageOps.pad(picture, self._size)
        pipe: IO[bytes] | None = self._encoder.stdin
        with suppress(OSError):  # `finish` tells why
            assert pipe
            pipe.write(picture.tobytes())

    def finish(self) -> bool:
        """False if there was no picture."""
        if self._encoder is None:
            return False
        self._await(self._encoder)
        made = self._draft
        if self._kind == ".gif":  # two passes, so that all pictures share one palette
            palette, made = made.with_name("palette.png"), made.with_name("made.gif")
            self._await(self._start("-i", self._draft, "-vf", "palettegen", palette))
            mapping = ("-lavfi", "paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle")
            self._await(self._start("-i", self._draft, "-i", palette, *mapping, made))
        data = made.read_bytes()
        write_file(self._path, with_comment(data) if self._kind == ".gif" else data)
        return True

    def close(self) -> None:
        if self._encoder:
            self._encoder.kill()
            self._encoder.wait()
        self._folder.cleanup()

    def _start_encoder(self) -> "subprocess.Popen[bytes]":
        source = f"-f rawvideo -pix_fmt rgb24 -s {self._size[0]}x{self._size[1]}"
        if self._kind == ".gif":
            target = "-c:v libx264rgb -qp 0 -preset ultrafast"
        else:  # players want even sides and 4:2:0
            target = (
                "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -c:v libx264 -preset veryfast -crf 20 "
                "-pix_fmt yuv420p -movflags +faststart"
            )
        words = f"{source} -r {RATES[self._kind]} -i - {target}".split()
        return self._start(*words, "-metadata", f"comment={COMMENT}", self._draft)

    def _start(self, *words: Any) -> "subprocess.Popen[bytes]":
        command = [self._ffmpeg, "-y", "-v", "error", *words]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE)

    def _await(self, process: "subprocess.Popen[bytes]") -> None:
        _, complaint = process.communicate()
        if process.returncode:
            killed = signal.strsignal(-process.returncode) if process.returncode < 0 else ""
            raise unwritable(self._path.name, complaint.decode(errors="replace").strip() or killed)


def _find_ffmpeg() -> str:
    import imageio_ffmpeg

    try:
        return str(imageio_ffmpeg.get_ffmpeg_exe())
    except RuntimeError:
        raise InputError(Message("Videos need ffmpeg. Install it, and try again.")) from None
