"""A file gives the result of the clean one, however it was saved, pasted or packed."""

import codecs
import io
import unicodedata
import zipfile

import pytest

import quarters
from quarters.checking.exercise import open_exercise
from quarters.project.decoding import decode
from quarters.project.project import open_project
from rig.command import quarters as command

SOURCE = '''\
def show(text):
    if text:
        print(text)
        print("""a
\tb\u00a0c""")
show("Grüße 得分")
1 / 0
'''
CODE = SOURCE.replace("\n    ", "\n\0")  # its indentation, apart from what the string holds


def nfd(text):
    return unicodedata.normalize("NFD", text)


def outcome(game):
    with pytest.raises(quarters.ProgramError) as info:
        game.step()
    return game.output, str(info.value).partition(": ")[0]


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (codecs.BOM_UTF8 + SOURCE.replace("\n", "\r\n").encode(), 7),
        (SOURCE.replace("\n", "\r").encode(), 7),
        *((SOURCE.encode(encoding), 7) for encoding in ("utf-16", "utf-16-be", "utf-16-le")),
        (f"#!python\r# coding: gb18030\r{SOURCE}".encode("gb18030"), 9),
        *((f"# coding={name}\n{SOURCE}".encode(), 8) for name in ("gbk", "latin-1", "ascii", "x")),
        (CODE.replace("\0", "\t", 2).replace("\0", "    ").encode(), 7),
        (SOURCE.replace("        print(text)", "\tprint(text)").encode(), 7),
        (CODE.replace("\0", "\u00a0 \u2002\u3000").replace("if ", "if\u00a0").encode(), 7),
        (SOURCE.replace("show(", "\u200bsh\u00adow\ufeff(").encode() + b"\x1a", 7),
        (f"```python\n{SOURCE}```\n".encode(), 8),
    ],
)
def test_a_source_runs_as_the_clean_one_and_keeps_its_lines(play, capsys, data, line):
    assert outcome(play(data)) == ("Grüße 得分\na\n\tb\u00a0c\n", f"main.py, line {line}")
    assert capsys.readouterr().err == ""


def test_python_2_is_tidied_too(prints):
    assert prints("```\nif 1:\n    if 1:\n\t\tprint\u00a07 / 2\n\tprint 1\n```") == ["3", "1"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("得分", "gbk"),
        ("按A键", "gbk"),
        ("遊戲結束，請按鍵", "gbk"),
        ("Größe", "windows-1252"),
        ("Übermäßig süß für 5 €", "windows-1252"),
        ("Café à côté, può, così", "windows-1252"),
        ("Điểm của bạn", "windows-1258"),
        ("Trò chơi kết thúc", "windows-1258"),
    ],
)
def test_a_legacy_encoding_is_guessed_aloud(play, capsys, text, encoding):
    # Windows-1258 has â, ê, ô, ă, ơ and ư, and adds the tone as a character of its own.
    def saved(text):
        if encoding == "windows-1258":
            text = text.replace("ể", "ê\u0309").replace("ế", "ê\u0301")
            text = "".join(nfd(sign) if sign in "ủạò" else sign for sign in text)
        return text.encode(encoding)

    source = saved(f"print('{text}')\nprint(open('a.txt').read())")
    game = play(source, {"a.txt": saved(text)})
    game.step()
    assert game.output.splitlines() == [text, text]
    program, data = capsys.readouterr().err.splitlines()
    assert program.startswith(f"main.py is not written in UTF-8, and is read as {encoding}.")
    assert "--encoding" in program
    assert data.startswith(f"a.txt is not written in UTF-8, and is read as {encoding}.")


def test_a_named_encoding_is_not_guessed_at_and_the_file_stays(project):
    data = "print('Привет')".encode("cp1251")
    folder = project(data)
    result = command("run", folder, "--headless", "--encoding", "cp1251")
    assert (result.stdout, result.stderr) == ("Привет\n", "")
    assert (folder / "main.py").read_bytes() == data
    with pytest.raises(ValueError, match=r"a\.py, line 2: This file is not written in ascii"):
        decode("a.py", b"\r\n" + data, "ascii")


def test_text_files_read_the_same_under_another_locale(project):
    source = """
        from pathlib import Path
        for name in ("plain", "marked", "wide"):
            with open(name, "a") as file:
                file.write("ß")
            print(ascii(open(name).read()), ascii(Path(name).read_text()))
        Path("new").write_text("得")
        print(Path("new").read_bytes())
        """
    encodings = {"plain": "utf-8", "marked": "utf-8-sig", "wide": "utf-16"}
    folder = project(source, {name: "1ü\r\n".encode(each) for name, each in encodings.items()})
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    result = command("run", folder, "--headless", **ascii_only)
    expected = [r"'1\xfc\n\xdf' '1\xfc\n\xdf'"] * 3 + [r"b'\xe5\xbe\x97'"]
    assert result.stdout.splitlines() == expected, result.stderr


def test_names_may_have_spaces_any_script_and_separate_accents(tmp_path):
    folder = tmp_path / "我的 游戏"
    folder.mkdir()
    (folder / nfd("trò chơi.py")).write_text("import điểm\nprint điểm.half", encoding="utf-8")
    (folder / nfd("điểm.py")).write_text("half = 7 / 2")
    with quarters.start(folder / "trò chơi.py") as game:
        game.step()
        assert game.output == "3\n"


class _Unmarked(zipfile.ZipInfo):
    encoding = "utf-8"

    def _encodeFilenameFlags(self):
        return self.filename.encode(self.encoding), self.flag_bits


def zipped(path, files, encoding="utf-8"):
    """As Windows and macOS do: without saying how the names are encoded."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = _Unmarked(name)
            entry.encoding = encoding
            archive.writestr(entry, data)
    path.write_bytes(packed.getvalue())
    return path


@pytest.mark.parametrize(
    ("name", "stored", "encoding"),
    [
        ("图片/坦克.txt", "图片\\坦克.txt", "gbk"),
        ("Größe/Bär.txt", "Größe/Bär.txt", "cp850"),
        ("ảnh/rắn.txt", nfd("ảnh/rắn.txt"), "utf-8"),
    ],
)
def test_a_zip_runs_without_its_top_folder_and_clutter(tmp_path, name, stored, encoding):
    files = {
        "game/": "",
        "game/play.py": f"print(open('{name}').read())",
        f"game/{stored}": "found",
        "game/.DS_Store": "",
        "__MACOSX/game/._play.py": "\0\5",
    }
    path = zipped(tmp_path / "mail.zip", files, encoding)
    assert sorted(open_project(path).files) == sorted(["play.py", name])
    with quarters.start(path) as game:
        game.step()
        assert game.output == "found\n"


def test_the_workshops_zip_names_its_program(tmp_path):
    files = {"a.py": "", "b.py": "", ".quarters.json": '{"version": 1, "entry": "b.py"}'}
    assert open_project(zipped(tmp_path / "two.zip", files)).entry == "b.py"
    files[".quarters.json"] = '{"version": 2, "entry": "b.py"}'
    with pytest.raises(ValueError, match="made with a newer Quarters"):
        open_project(zipped(tmp_path / "two.zip", files))


@pytest.mark.parametrize(
    ("name", "said"),
    [("../a.txt", "leads out"), ("C:/a.txt", "leads out"), ("main.py/a", "damaged")],
)
def test_a_zip_with_an_impossible_name_is_refused(tmp_path, name, said):
    with pytest.raises(ValueError, match=said):
        open_project(zipped(tmp_path / "a.zip", {"main.py": "", name: ""}))


def test_an_exercise_is_read_with_the_same_care(tmp_path):
    source = "```\ndef test_one(play):\n    '''得分加一'''\n\tassert\u3000play\n```"
    (tmp_path / "score.py").write_bytes(source.encode("gbk"))
    notices = []
    exercise = open_exercise(str(tmp_path / "score.py"), notices.append)
    assert [check.title for check in exercise.checks("en")] == ["得分加一"]
    assert "score.py is not written in UTF-8, and is read as gbk" in str(*notices)


def test_hundreds_of_elifs_compile(prints):
    branches = "".join(f"elif x == {n}: print({n})\n" for n in range(1, 600))
    assert prints(f"x = 599\nif x == 0: pass\n{branches}") == ["599"]
