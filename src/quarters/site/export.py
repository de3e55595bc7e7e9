"""Writes a site into a folder, or a zip."""

import io
import time
import zipfile
from contextlib import suppress
from pathlib import Path

from quarters.core.disk import write_file
from quarters.core.files import find_within
from quarters.core.messages import InputError, Message
from quarters.site.release import WORKER, files_of, integrity, worker_for
from quarters.site.runtime import Contents


def finished(site: Contents) -> dict[str, bytes]:
    """All its bytes. The service worker comes last, because browsers take it as the signal."""
    files = {path: make() for path, make in site.items()}
    script = files.pop(WORKER)
    files[WORKER] = worker_for(script, {path: integrity(data) for path, data in files.items()})
    return files


def write_zip(files: dict[str, bytes], path: Path) -> None:
    """Replaces an earlier export, and no other file."""
    if path.exists() and not _is_exported_zip(path):
        raise not_an_export(path)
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


def write_folder(files: dict[str, bytes], folder: Path) -> None:
    """Replaces an earlier export, and touches no file that is not one's."""
    if folder.is_file():
        raise not_an_export(folder)
    worker = folder / WORKER
    earlier = files_of(worker.read_bytes()) if worker.is_file() else None
    if earlier is None:
        # Hidden files, such as a repository's, may be there already.
        if folder.is_dir() and any(not path.name.startswith(".") for path in folder.iterdir()):
            raise InputError(
                Message(
                    "{name} holds other files. Name a new or empty folder, or an earlier export.",
                    name=folder,
                )
            )
        folder.mkdir(parents=True, exist_ok=True)
        worker.write_bytes(files[WORKER])  # so that an export which is cut off can be repeated
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in set(earlier or ()) - set(files):
        if path := find_within(folder, name):
            path.unlink()
            with suppress(OSError):
                path.parent.rmdir()
