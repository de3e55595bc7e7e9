"""The rules that the page applies without Python. web/tests/rules.test.ts has the same cases.

In zips.json, a name that begins with "hex:" is written as those bytes, without the flag for UTF-8.
"unicode" is then the name in Info-ZIP's extra field.
"""

import json
import struct
import zipfile
import zlib
from pathlib import Path

import pytest

from quarters.checking.results import best_of
from quarters.core.messages import InputError
from quarters.project.lexing import imports_in
from quarters.project.project import open_project
from quarters.project.runners import runner_of


def table(name):
    return json.loads(Path(__file__).with_name(name).read_text("utf-8"))


@pytest.mark.parametrize("case", table("imports.json"), ids=lambda case: case["source"])
def test_imports(case):
    assert list(imports_in(case["source"])) == case["imports"]


@pytest.mark.parametrize("case", table("runners.json"), ids=lambda case: case["case"])
def test_whose_command_a_program_is_written_for(case):
    assert runner_of(case["source"]) == case["runner"]


@pytest.mark.parametrize("case", table("best-program.json"), ids=lambda case: case["case"])
def test_which_program_counts(case):
    assert best_of(case["points"], case["results"]) == case["best"]


class RawName(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return bytes.fromhex(self.filename.removeprefix("hex:")), self.flag_bits


def zipped(case, path):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in case["entries"].items():
            entry = (RawName if name.startswith("hex:") else zipfile.ZipInfo)(name)
            if "unicode" in case:
                stated, raw = case["unicode"].encode(), entry._encodeFilenameFlags()[0]
                start = struct.pack("<HHBL", 0x7075, 5 + len(stated), 1, zlib.crc32(raw))
                entry.extra = start + stated
            archive.writestr(entry, text)
    return path


@pytest.mark.parametrize("case", table("zips.json"), ids=lambda case: case["case"])
def test_zips(case, tmp_path):
    path = zipped(case, tmp_path / "upload.zip")
    if "refusal" in case:
        with pytest.raises(InputError, match=case["refusal"]):
            open_project(path)
    else:
        project = open_project(path)
        assert (sorted(project.files), project.entry) == (case["files"], case["entry"])
