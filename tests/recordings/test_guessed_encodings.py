"""A replay reads each file as the recorded run did, whatever would be guessed today."""

from dataclasses import replace

import pytest

from quarters.recordings.file import load, save
from rig import ROOT
from rig.command import quarters

POLISH = 'print("Następny poziom", open("words/a.txt").read())'.encode("cp1250")


@pytest.mark.slow
def test_a_recording_that_names_no_encodings_prints_what_it_printed():
    path = ROOT / "tests" / "fixtures" / "recording-1-code-pages.qrec"
    result = quarters("replay", path, "--headless")
    assert result.stdout.splitlines() == ["Nastêpny poziom 观看录像", "Íîâûé óđîâåíü 9"]
    assert result.returncode == 0, result.stderr


@pytest.mark.slow
def test_a_recording_keeps_the_guesses_and_a_replay_follows_them(project, tmp_path):
    folder = project(POLISH, {"words/a.txt": "Новый уровень".encode("cp1251")})
    quarters("run", folder, "--headless", "--record", path := tmp_path / "a.qrec")
    recording = load(path)
    guessed = {"main.py": "windows-1250", "words/a.txt": "windows-1251"}
    assert recording.settings.encodings == guessed

    def save_with(encodings):
        save(replace(recording, settings=replace(recording.settings, encodings=encodings)), path)

    save_with(dict.fromkeys(guessed, "windows-1252"))
    assert quarters("replay", path, "--headless").stdout == "Nastêpny poziom Íîâûé óðîâåíü\n"
    save_with({"main.py": "zlib"})
    with pytest.raises(ValueError, match="damaged"):
        load(path)
