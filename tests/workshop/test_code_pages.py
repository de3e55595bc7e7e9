"""Files that were saved in a code page, in the page."""

import pytest

from quarters.site.packing import needed_by
from rig.code_pages import saved
from rig.command import quarters

POLISH = 'print("Naciśnij spację, żeby zacząć")\n'
CHARDET = "python/chardet.zip"


def offers(tab):
    return tab.until(tab.page.locator(".preview button").all_text_contents)


def test_the_page_fetches_chardet_only_for_a_file_that_it_reads(in_browser, project):
    source = "print('ready')\ninput()\nprint(open('a.txt').read())"
    files = {"a.txt": "ゲームを始めよう".encode("cp932"), "other.py": POLISH.encode("cp1250")}
    tab = in_browser(project(source, files))
    tab.until(lambda: "ready" in tab.output())
    assert not [address for address in tab.requests if CHARDET in address]
    tab.answer("")
    tab.until(lambda: "ゲームを始めよう" in tab.output())
    assert "a.txt is not written in UTF-8, and is read as cp932" in tab.messages()
    assert [address for address in tab.requests if CHARDET in address]


def test_without_python_the_editor_still_offers_each_reading(profile):
    tab = profile(python=False).open()
    text = '# coding: ascii\nprint("Tàu của bạn đã bị phá hủy")\n'
    tab.choose("Open files or a zip", {"a.py": saved(text, "cp1258")})
    assert len(offers(tab)) > 5
    tab.press("Convert from Vietnamese (Windows-1258)")
    assert tab.source() == text.replace("ascii", "utf-8")


@pytest.mark.long
def test_a_teacher_reads_a_source_as_it_ran(profile):
    tab = profile().open()
    tab.follow("Mark a class")
    tab.follow("Through the wall")
    sources = {"anna": ('print("Größe ändern")\n', "cp1252"), "ola": (POLISH, "cp1250")}
    pile = {f"{name}.py": text.encode(code_page) for name, (text, code_page) in sources.items()}
    tab.choose("Open files or a zip", pile)
    for name, (text, code_page) in sources.items():
        tab.press(name)
        assert tab.page.locator("dialog pre code").text_content() == text
        assert f"is read as windows-{code_page[2:]}." in tab.page.get_by_role("dialog").inner_text()
        tab.press("Close")


def test_the_editor_offers_the_guess_first(profile):
    tab = profile().open()
    tab.choose("Open files or a zip", {"a.py": POLISH.encode("cp1250")})
    assert offers(tab)[0] == "Convert from Central European (Windows-1250)"
    tab.press(offers(tab)[0])
    assert tab.source() == POLISH


def test_a_game_in_one_file_has_chardet_only_if_it_may_need_it():
    assert CHARDET not in needed_by(
        {"a.py": "open('ż', encoding='utf-8')".encode(), "b": b"\0\xff"}
    )
    assert CHARDET in needed_by({"a.py": b"open('a.txt', 'w', encoding='cp1250')"})
    assert CHARDET in needed_by({"a.py": POLISH.encode("cp1250")})


@pytest.mark.long
def test_a_game_in_one_file_reads_a_code_page_offline(profile, project, tmp_path):
    result = quarters("export", project(POLISH.encode("cp1250")), path := tmp_path / "game.html")
    assert result.returncode == 0, result.stderr
    tab = profile(path.as_uri(), offline=True, first_visit=True).open()
    tab.page.get_by_role("log").get_by_text("Naciśnij spację, żeby").wait_for(timeout=200_000)
    assert "is read as windows-1250" in tab.messages()
