"""Sources and text files that an editor has saved in a code page."""

import codecs
import re

import pytest

from quarters.project.code_pages import CODE_PAGES
from quarters.project.decoding import decode, skim
from rig import ROOT
from rig.code_pages import PHRASES, program, saved


@pytest.mark.parametrize("language", PHRASES)
def test_a_source_and_its_text_file_are_read_right_and_the_guess_is_named(play, capsys, language):
    code_page, phrases = PHRASES[language]
    *_, first, second = phrases.split("|")
    source = program(first) + "print(open('a.txt').read())"
    game = play(saved(source, code_page), {"a.txt": saved(second, code_page)})
    game.step()
    assert game.output.splitlines() == [f"{first} 1", second]
    about_source, about_file = capsys.readouterr().err.splitlines()
    assert re.match(r"main\.py is not written in UTF-8, .* as \S+\. .*--encoding", about_source)
    assert about_file.startswith("a.txt is not written in UTF-8, and is read as ")


def test_one_short_string_is_nearly_always_enough():
    samples = [
        (program(phrase), code_page)
        for code_page, phrases in PHRASES.values()
        for phrase in phrases.split("|")[:3]
    ]
    misread = [text for text, code_page in samples if skim(saved(text, code_page)) != text]
    assert len(misread) <= len(samples) // 20, misread


@pytest.mark.parametrize(
    ("text", "code_page"),
    [
        ("90°, 5 €, don’t", "cp1252"),
        ("残り時間の表", "cp932"),  # the last byte of 表 is that of a backslash
        ("你贏了～再玩一次", "cp950"),
        ("得分😀", "gb18030"),
    ],
)
def test_signs_and_characters_that_end_in_ascii_are_read_right(text, code_page):
    assert skim(program(text).encode(code_page)) == program(text)


def test_a_coding_line_that_cannot_be_true_gives_way_to_the_guess():
    text = "# coding: utf-8\n" + program("Нажми пробел")
    notices = []
    assert decode("a.py", text.encode("cp1251"), on_guess=notices.append) == text
    assert "is read as windows-1251" in str(*notices)


def test_the_editor_offers_the_same_code_pages():
    table = (ROOT / "web/src/base/python/code-pages.ts").read_text(encoding="utf-8")
    assert set(re.findall(r'name: "(.+?)"', table)) == set(CODE_PAGES) - {"gb18030"}


APPENDS = {
    "a": "with open('a.txt', 'a') as file: file.write(NEW)",
    "a+": "with open('a.txt', 'a+') as file: file.seek(0); file.read(); print(end=NEW, file=file)",
    "r+": "with open('a.txt', 'r+') as file: file.read(); file.writelines([NEW])",
    "anew": "with open('a.txt', 'r+') as f: old = f.read(); f.seek(0); f.write(old + NEW)",
}


@pytest.mark.parametrize("way", APPENDS)
@pytest.mark.parametrize(
    ("mark", "encoding", "old", "new"),
    [
        (codecs.BOM_UTF8, "utf-8", "Jörg 7,", "得分 9"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "Jörg 7,", "得分 9"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "Jörg 7,", "得分 9"),
        (b"", "cp1252", "süß 7,", "Niño 9"),
        (b"", "cp1250", "Michał Wójcik 7,", "Żaneta 9"),
        (b"", "cp1258", "Nguyễn Đức 7,", "Trần Hải 9"),
        (b"", "cp932", "さくら 7,", "太郎 9"),
    ],
)
def test_what_is_appended_is_in_the_files_own_encoding(prints, way, mark, encoding, old, new):
    source = f"NEW = {new!r}\n{APPENDS[way]}\nprint(open('a.txt', 'rb').read().hex())"
    (written,) = prints(source, {"a.txt": mark + saved(old, encoding)})
    assert bytes.fromhex(written) == mark + saved(old + new, encoding)


def test_a_long_file_is_judged_by_all_of_it(prints):
    source = "with open('a.txt', 'a') as f: f.write('ü')\nprint(open('a.txt', 'rb').read()[-6:])"
    assert prints(source, {"a.txt": b"12345\n" * 200_000 + b"Gr\xf6\xdfe"}) == [
        r"b'Gr\xf6\xdfe\xfc'"
    ]


def test_text_that_the_code_page_lacks_is_refused_and_the_file_stays(prints):
    source = """
        try:
            with open("a.txt", "a") as file:
                file.write("Li 李")
        except UnicodeEncodeError:
            print(open("a.txt", "rb").read())
        """
    assert prints(source, {"a.txt": b"Gr\xf6\xdfe"}) == [r"b'Gr\xf6\xdfe'"]
