"""Files that were saved in a code page, in the page."""

from rig.code_pages import saved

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


def test_a_teacher_reads_a_source_as_it_ran(profile):
    tab = profile().open()
    tab.follow("Mark a class")
    tab.page.get_by_role("combobox", name="Checks").select_option("snake/wrap-around")
    sources = {"anna": ('print("Größe ändern")\n', "cp1252"), "ola": (POLISH, "cp1250")}
    pile = {f"{name}.py": text.encode(code_page) for name, (text, code_page) in sources.items()}
    tab.choose("Open files or a zip", pile)
    for name, (text, code_page) in sources.items():
        tab.press(name)
        assert tab.page.locator("dialog pre code").text_content() == text
        assert f"is read as windows-{code_page[2:]}." in tab.page.get_by_role("dialog").inner_text()
        tab.press("Close")
