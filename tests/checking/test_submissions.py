import io
import unicodedata
import zipfile

import pytest

from quarters.checking.pile.finder import Finder
from quarters.core.messages import InputError


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


@pytest.fixture
def find(tmp_path, monkeypatch):
    """Each name with the files of its program, the first of which runs; or with its problem."""
    monkeypatch.chdir(tmp_path)

    def files_of(submission):
        if submission.problem:
            return str(submission.problem)
        project = submission.programs[0].project()
        return [project.entry, *sorted(set(project.files) - {project.entry})]

    def found(files, *paths):
        for name, data in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        (tmp_path / ".scratch").mkdir()
        submissions = Finder(tmp_path / ".scratch", "snake").find(paths).submissions
        return {each.name: files_of(each) for each in submissions}

    return found


def test_a_folder_of_files_is_a_class_and_helpers_are_nobody(find):
    files = {
        "c/anna.py": "import tools",
        "c/ben.py": "'art/a.png'",
        "c/tools.py": "",
        "c/art/a.png": "",
    }
    assert find(files, "c") == {"anna": ["anna.py", "tools.py"], "ben": ["ben.py", "art/a.png"]}


def test_a_projects_folder_is_one_submission(find):
    assert find({"p/main.py": "", "p/old.py": ""}, "p") == {"p": ["main.py", "old.py"]}


def test_files_of_one_name_are_told_apart_by_their_folders(find):
    files = {"anna/snake.py": "", "ben/snake.py": ""}
    assert list(find(files, *files)) == ["anna", "ben"]


def test_pupils_of_one_name_in_two_classes_keep_it(find):
    files = dict.fromkeys(("7a/anna.py", "7a/ben.py", "7b/anna.py", "7b/cem.py"), "")
    assert list(find(files, "7a", "7b")) == ["anna", "ben", "cem"]


def test_a_learners_files_in_a_flat_zip_come_together_under_their_own_names(find):
    export = {
        "doejane_12_345_catch-1.py": "import tools",
        "doejane_12_346_tools-1.py": "",
        "doejane_LATE_12_347_ship-2.png": "",
        "Max_9_assignsubmission_file_main.py": "",
        "Max_9_assignsubmission_file_old_try.py": "",
        "roe_14_348_catch.docx": "",
    }
    assert find({"a.zip": zipped(export)}, "a.zip") == {
        "doejane": ["catch.py", "ship-2.png", "ship.png", "tools.py"],
        "Max": ["main.py", "old_try.py"],
        "roe": "There is no Python file in catch.docx.",
    }


def test_moodles_zip(find):
    nguyen = unicodedata.normalize("NFD", "Nguyễn Văn An")
    export = {
        f"{nguyen}_101_assignsubmission_file/rắn.py": "",
        "王芳_102_assignsubmission_file_/game.zip": zipped({"g/snake.py": "", "g/try.py": ""}),
        "Cem_103_assignsubmission_onlinetext/onlinetext.html": "",
        "Dora_104_assignsubmission_file/a.py": "",
        "Dora_104_assignsubmission_file/b.py": "",
        "Eve_105_assignsubmission_file/broken.zip": "no zip",
        "__MACOSX/._a.py": "",
    }
    assert find({"class.zip": zipped(export)}, "class.zip") == {
        "Nguyễn Văn An": ["rắn.py"],
        "王芳": ["snake.py", "try.py"],
        "Cem": "There is no Python file in onlinetext.html.",
        "Dora": ["a.py", "b.py"],
        "Eve": "broken.zip cannot be read: File is not a zip file",
    }


def test_a_flat_zip_inside_a_folder_of_its_own(find):
    export = {
        "7b/doejane_LATE_12_345_snake-1.py": "",
        "7b/Max Müller_9_assignsubmission_file_snake.py": "",
        "7b/lee_13_346_game.zip": zipped({"main.py": ""}),
    }
    assert sorted(find({"a.zip": zipped(export)}, "a.zip")) == ["Max Müller", "doejane", "lee"]


def test_a_class_of_one_has_its_learners_name(find):
    export = {"Ada_1_assignsubmission_file/snake.py": ""}
    assert find({"a.zip": zipped(export)}, "a.zip") == {"Ada": ["snake.py"]}


def test_a_zip_stays_in_its_folder_and_unflagged_utf_8_is_read(find, tmp_path):
    data = zipped({"../../out.py": "", "Jxxrg\\a.py": ""}).replace(b"Jxxrg", "Jörg".encode())
    assert sorted(find({"a.zip": data}, "a.zip")) == ["Jörg", "out"]
    assert not list(tmp_path.glob("*.py")) + list(tmp_path.glob(".scratch/*.py"))


@pytest.mark.parametrize(
    ("path", "complaint"),
    [("nowhere", "no file or folder"), ("a.zip", "cannot be read"), ("c", "no Python file")],
)
def test_a_path_without_programs_is_refused(find, path, complaint):
    with pytest.raises(InputError, match=complaint):
        find({"a.zip": "text", "c/notes.txt": ""}, path)
