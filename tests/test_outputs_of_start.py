"""`start(record=)` destroys nothing."""

import pytest

import quarters


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("game/main.py", "inputs"),
        ("notes.txt", "another kind"),
        ("none/a.qrec", "no file or folder"),
    ],
)
def test_a_recording_replaces_no_other_file(project, tmp_path, name, complaint):
    folder = project("print(1)")
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(ValueError, match=complaint):
        quarters.start(folder, record=tmp_path / name)
    assert (folder / "main.py").read_text() == "print(1)"
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_recording_replaces_an_earlier_one(project):
    folder = project("print(1)")
    made = []
    for seed in (1, 2):
        with quarters.start(folder, seed, record=folder / "a.qrec") as game:
            game.wait(1)
        made.append((folder / "a.qrec").read_bytes())
    assert made[0] != made[1]
