import os
import sys

import pytest

from quarters.core.disk import write_file
from quarters.core.messages import InputError

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="links, modes and limits of POSIX")


def test_a_file_is_replaced_behind_its_link_and_stays_private(tmp_path):
    marks, link = tmp_path / "marks.csv", tmp_path / "link.csv"
    marks.touch(0o600)
    link.symlink_to(marks)
    write_file(link, b"new")
    assert (marks.read_bytes(), marks.stat().st_mode & 0o777) == (b"new", 0o600)
    assert sorted(tmp_path.iterdir()) == [link, marks]


def test_a_pipe_takes_the_bytes():
    reading, writing = os.pipe()
    with open(reading, "rb") as pipe:
        write_file(f"/dev/fd/{writing}", b"marks")
        os.close(writing)
        assert pipe.read() == b"marks"


def test_without_room_the_earlier_file_stays(tmp_path):
    import resource

    marks = tmp_path / "marks.csv"
    marks.write_bytes(b"old")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, usual[1]))
    try:
        with pytest.raises(InputError, match="cannot be written: File too large"):
            write_file(marks, bytes(11))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert (marks.read_bytes(), list(tmp_path.iterdir())) == (b"old", [marks])
