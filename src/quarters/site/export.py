"""Writes a site into a folder, or a zip."""

import io
import os
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

from quarters.core.disk import write_file
from quarters.core.messages import InputError, Message
from quarters.core.program_files.finding import find_within
from quarters.hosts.browser.site_files import Contents
from quarters.site.release import WORKER, files_of, integrity, worker_for


def finished(site: Contents) -> dict[str, bytes]:
    """All its bytes. The service worker comes last, because browsers take it as the signal."""
    files = {path: make() for path, make in site.items()}
    script = files.pop(WORKER)
    files[WORKER] = worker_for(script, {path: integrity(data) for path, data in files.items()})
    return files


def check_zip(path: Path) -> None:
    """An export replaces an earlier one, and no other file."""
    if path.exists() and not (path.is_file() and _is_exported_zip(path)):
        raise not_an_export(path)


def write_zip(files: dict[str, bytes], path: Path) -> None:
    check_zip(path)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, time.localtime()[:6])
            entry.external_attr = 0o100644 << 16  # a web server must be allowed to read it
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, packed.getvalue())


def _is_exported_zip(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return files_of(archive.read(WORKER)) is not None
    except (zipfile.BadZipFile, KeyError):
        return False


def not_an_export(path: Path) -> InputError:
    return InputError(
        Message("{name} is there already, and is no earlier export. Name a new file.", name=path)
    )


def check_folder(folder: Path) -> None:
    if folder.is_file():
        raise not_an_export(folder)
    # Hidden files, such as a repository's, may be there already.
    is_used = folder.is_dir() and any(not path.name.startswith(".") for path in folder.iterdir())
    if is_used and _exported_to(folder) is None:
        raise InputError(
            Message(
                "{name} holds other files. Name a new or empty folder, or an earlier export.",
                name=folder,
            )
        )


def _exported_to(folder: Path) -> list[str] | None:
    worker = folder / WORKER
    return files_of(worker.read_bytes()) if worker.is_file() else None


def write_folder(files: dict[str, bytes], folder: Path) -> None:
    """Touches no file but an earlier export's, and those only when all new ones are written."""
    check_folder(folder)
    earlier = _exported_to(folder)
    for name in sorted(files.keys() - {WORKER, *(earlier or ())}):
        path = folder / name
        # An export that was cut off has left some of its files, with just this content.
        if os.path.lexists(path) and not (path.is_file() and path.read_bytes() == files[name]):
            raise not_an_export(path)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".quarters-", dir=folder) as drafts:
        for number, data in enumerate(files.values()):
            Path(drafts, str(number)).write_bytes(data)
        if earlier is None:  # so that an export which is cut off can be repeated
            write_file(folder / WORKER, files[WORKER])
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for number, name in enumerate(files):
            Path(drafts, str(number)).replace(folder / name)
    for name in set(earlier or ()) - set(files):
        if stale := find_within(folder, name):
            stale.unlink()
            with suppress(OSError):
                stale.parent.rmdir()
