"""Pictures and sounds, from the program's files, from arcade's resources or from the web."""

import errno
import io
import os
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from quarters.core.built import table
from quarters.core.error_facts import Problem, with_facts
from quarters.core.messages import Message
from quarters.core.picture import Surface
from quarters.core.program_files.finding import find_file, namesakes_of
from quarters.core.program_files.view import using
from quarters.core.sound import Clip
from quarters.libraries.current import session

Name = str | os.PathLike[str]

_RESOURCE = re.compile(r":(?:resources|assets|system):[/\\]?(.*)")
_COURSE = re.compile(
    r"https?://(?:(?:commondata)?storage\.googleapis\.com/codeskulptor-assets"
    r"|codeskulptor-assets\.(?:commondata)?storage\.googleapis\.com)/(.*)"
)
_found: dict[tuple[str, str], Path | None] = {}


def read_asset(name: Name) -> bytes:
    text = os.fspath(name)
    data: bytes | None
    if resource := _RESOURCE.fullmatch(text):
        data = session.ask("bundled", "arcade/" + resource[1].replace("\\", "/"))
    elif re.match(r"https?://", text, re.IGNORECASE):
        data = download(text) or _read_namesake(text) or _course_stand_in(text)
        if data is None:
            session.dead_addresses[text] = None
            raise FileNotFoundError(errno.ENOENT, "Could not download", text)
    else:
        path = _located(_path_of(text))
        data = path.read_bytes() if path else None
    if data is None:
        raise FileNotFoundError(errno.ENOENT, "No such file", text)
    session.asset_names[hash(data)] = re.split(r"[/\\:]", _path_of(text))[-1]
    return data


def download(url: str) -> bytes | None:
    with using(None):  # the host's cache is a real folder
        data: bytes | None = session.ask("url", url)
    return data


def _read_namesake(url: str) -> bytes | None:
    path = namesake_of(url)
    return path.read_bytes() if path else None


def namesake_of(url: str) -> Path | None:
    """The program's own file of the name with which the address ends."""
    path = next(filter(None, map(_located, namesakes_of(url))), None)
    if not path or not path.is_file():
        return None
    session.say(
        Message("{url} cannot be had, so the file {name} takes its place.", url=url, name=path.name)
    )
    return path


def _located(name: str) -> Path | None:
    """Games load in every frame, and the search for a name that is not exact takes long."""
    if os.path.isfile(name):
        return Path(name)
    key = name, os.getcwd()
    if not os.path.isfile(_found.get(key) or ""):
        _found[key] = find_file(name, session.folder)
    return _found[key]


def _path_of(name: str) -> str:
    if not name.startswith("file://"):
        return name
    # On Windows, a drive's letter follows the slash.
    return re.sub(r"^/(?=[A-Za-z]:)", "/" * (os.name != "nt"), unquote(urlsplit(name).path))


def _course_stand_in(url: str) -> bytes | None:
    course = _COURSE.fullmatch(url)
    stand_in = table("course").get(course[1]) if course else None
    if stand_in is None:
        return None
    session.say(
        Message(
            "Some of the course's pictures and sounds cannot be had from here. "
            "Quarters' own stand-ins take their place."
        )
    )
    data: bytes | None = session.ask("bundled", f"course/{stand_in}")
    return data


def load_picture(name: Name) -> Surface:
    return picture_from_file(read_asset(name), os.fspath(name))


def picture_from_file(data: bytes, name: str) -> Surface:
    facts = session.ask("image", data)
    if facts is None:
        raise with_facts(
            ValueError(f"{name} is not a picture, or it is damaged."),
            Problem.DAMAGED_PICTURE,
            name,
        )
    return session.picture.load(data, *facts)


def load_clip(name: Name) -> Clip:
    return clip_from_file(read_asset(name), os.fspath(name))


def clip_from_file(data: bytes, name: str) -> Clip:
    seconds = session.ask("sound", data)
    if seconds is None:
        raise with_facts(
            ValueError(f"{name} is not a WAV, OGG, MP3 or FLAC sound, or is damaged."),
            Problem.DAMAGED_SOUND,
            name,
        )
    return Clip(session.mixer, data, seconds)


def clip_from_samples(samples: bytes, width: int, rate: int, channels: int = 1) -> Clip:
    """From samples as a WAV file has them, each `width` bytes long."""
    import wave

    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((channels, width, rate, 0, "NONE", ""))
        writer.writeframes(samples)
    return Clip(session.mixer, file.getvalue(), len(samples) / (width * channels * rate))


def read_pixels(surface: Surface, x: int, y: int, width: int, height: int) -> bytes:
    pixels: bytes = session.ask("pixels", surface.number, x, y, width, height)
    return pixels
