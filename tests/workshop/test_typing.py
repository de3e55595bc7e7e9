"""The editor keeps what is typed, key by key."""

import pytest

from rig.keyboard import Typist
from rig.starters import STARTERS


@pytest.fixture
def tab(profile):
    return profile(python=False).open("new/turtle")


@pytest.fixture
def typist(tab):
    return Typist(tab)


def start_with(typist, text):
    """The cursor goes where the | is."""
    before, after = text.split("|")
    typist.tab.write(f"#{before}{after}")
    typist.press("Control+Home", "Delete")
    typist.move_to(before.count("\n") + 1, len(before.rpartition("\n")[2]))


def suggestions(typist):
    typist.page.get_by_role("listbox").wait_for()
    typist.pause()
    return typist.page.locator(".cm-completionLabel").all_text_contents()


def assert_saved(tab, text):
    assert tab.source() == text
    tab.page.reload()
    assert tab.source() == text


def test_enter_after_a_pause_starts_a_new_line(tab, typist):
    source = "running = True\nspeed = 1\nwhile running:\n    break\n    continue\nx = spe\ny = pr\n"
    start_with(typist, "|")
    typist.type_program(source, pause=True)
    assert_saved(tab, source)


def test_a_suggestion_is_taken_only_on_purpose(typist):
    for keys, wanted in [
        (["Tab"], "speed = 1\nx = speed|\nend"),
        (["ArrowDown", "Enter"], "speed = 1\nx = speed|\nend"),
        (["Enter"], "speed = 1\nx = spe\n|\nend"),
        (["ArrowUp"], "speed =| 1\nx = spe\nend"),
        (["PageDown"], "speed = 1\nx = spe\nend|"),
        (["ArrowDown", "Escape", "Enter"], "speed = 1\nx = spe\n|\nend"),
    ]:
        start_with(typist, "speed = 1\nx = |\nend")
        typist.type("spe")
        assert suggestions(typist)[0] == "speed"
        typist.press(*keys)
        assert typist.text_with_cursor() == wanted, keys


def test_enter_takes_from_a_list_that_was_asked_for_but_not_from_the_next(typist):
    start_with(typist, "speed = 1\nx = spd|")
    typist.press("Control+Space")
    assert suggestions(typist)[0] == "speed"
    typist.press("Enter")
    typist.type(" + ")
    typist.press("Control+Space")
    suggestions(typist)
    typist.type("1 + spe")
    suggestions(typist)
    typist.press("Enter")
    assert typist.text_with_cursor() == "speed = 1\nx = speed + 1 + spe\n|"


def test_no_list_takes_the_arrow_key_after_a_whole_word_or_inside_one(typist):
    for line, typed in [("|", "break"), ("|", "for"), ("x = |", "score"), ("x = sc|re", "o")]:
        start_with(typist, f"score = scores = 0\n{line}\n")
        typist.type(typed)
        typist.pause()
        typist.press("ArrowDown")
        assert typist.text_with_cursor() == f"score = scores = 0\n{line.replace('|', typed)}\n|"


def test_a_suggestion_is_one_word_and_replaces_all_that_was_typed_of_it(typist):
    for typed, wanted in [("whi", "while"), ("điể", "điểm_số"), ("điểm", "điểm_số")]:
        start_with(typist, "điểm_số = 0\n|")
        typist.type(typed)
        suggestions(typist)
        typist.press("Tab")
        assert typist.text_with_cursor() == f"điểm_số = 0\n{wanted}|"


AWKWARD = '''\
"""A maze.

It's "small" (and easy).
"""
WALLS = [
    (1, 2),
    {"a": [3,
           4]},
]
case = f"{WALLS[0]!r:>{9}} isn't \\"it\\""  # :) or (
def move(x,
         y):
  if x:
    if y: return ""
    else: return \'\'\'\'\'\'
  else:
    try:
      x = (x if y
           else -x)
    except:
      pass
'''


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(AWKWARD, id="awkward"),
        *(
            pytest.param(
                source,
                id=f"{name}_starter",
                marks=[] if name == "c4f" else [pytest.mark.long],
            )
            for name, source in STARTERS.items()
        ),
    ],
)
def test_a_program_that_is_copied_key_by_key_comes_out_the_same(tab, typist, source):
    start_with(typist, "|")
    typist.type_program(source, pause=True)
    typist.press("Shift+Home", "Delete")
    assert_saved(tab, source)


def test_indentation_follows_the_program_and_moves_no_line_that_is_right(typist):
    for before, typed, after in [
        ("if a:  # why|", "\n", "if a:  # why\n    |"),
        ("x = 1  # so:|", "\n", "x = 1  # so:\n|"),
        ("if a:\n  b|", "\nif c:\n", "if a:\n  b\n  if c:\n    |"),
        ('"""A\nkeys:\n  up"""\nif a:|', "\n", '"""A\nkeys:\n  up"""\nif a:\n    |'),
        ("if a:\n\tb|", "\nif c:\n", "if a:\n\tb\n\tif c:\n\t\t|"),
        ("if a:\n        b|", "\n", "if a:\n        b\n        |"),
        ("if a:|\n        b", "\n", "if a:\n        |\n        b"),
        ("if a:\n    b\n|c", "\n", "if a:\n    b\n\n|c"),
        ("if a:\n|      b", "\n", "if a:\n\n|      b"),
        ("if a:| b", "\n", "if a:\n    |b"),
        ("if a:\n    b|", "\n\n", "if a:\n    b\n\n    |"),
        ("x = f(a,|", "\nb)\n", "x = f(a,\n      b)\n|"),
        ("if (a and|", "\nb):\n", "if (a and\n    b):\n    |"),
        ("x = [|", "\n1,\n]\n", "x = [\n    1,\n]\n|"),
        ("f(a\nif b:|", "\n", "f(a\nif b:\n    |"),
        ('x = """a:|  b"""', "\n", 'x = """a:\n|  b"""'),
        ("if a:\n    b|", "\nelse:\n", "if a:\n    b\nelse:\n    |"),
        ("try:\n    if a:\n        b|", "\nexcept:", "try:\n    if a:\n        b\nexcept:|"),
        ("if a:\n    if b:\n        c\n|", "else:", "if a:\n    if b:\n        c\nelse:|"),
    ]:
        start_with(typist, before)
        typist.type(typed)
        assert typist.text_with_cursor() == after


def test_a_text_file_gets_each_key_as_it_is(tab, typist):
    tab.choose("Add files", {"level.txt": b"#\r\n"})
    tab.until(lambda: tab.source() == "#\n")
    typist.move_to(2, 0)
    typist.type("    \n     ")
    typist.press("Backspace", "Backspace")
    typist.type('(" a')
    typist.press("Tab", "Enter")
    typist.paste("b\r\n c")
    assert tab.downloaded_files()["level.txt"] == b'#\n    \n   (" a\t\nb\n c'


def test_vietnamese_and_chinese_are_composed_in_names_strings_and_comments(tab, typist):
    start_with(typist, "import turtle\n|\nend = 1")
    typist.compose("d", "đ", "đi", "đie", "điê", "điêm", "điểm")
    typist.commit("điểm")
    typist.type(' = "')
    typist.compose("n", "ni", "ni h", "ni ha", "ni hao")
    typist.commit("你好")
    typist.type('"  # ')
    typist.compose("v", "vi", "vie", "viê", "viêt", "việt")
    typist.commit("việt")
    typist.press("Enter")
    # Pinyin's letters look like the start of a name, and Enter keeps them as they are.
    typist.compose("p", "pr", "pri")
    typist.pause()
    typist.commit("pri", "Enter")
    typist.pause()
    typist.press("Enter")
    typist.compose("f", "fe", "fen")
    typist.pause()
    typist.compose("fe", "f", "")
    typist.compose("f", "fen", "fen shu")
    typist.commit("分数")
    typist.type(" = [")
    typist.compose("1")
    typist.commit("1]")
    assert_saved(tab, 'import turtle\nđiểm = "你好"  # việt\npri\n分数 = [1]\nend = 1')


def test_typing_over_a_selection_that_reaches_out_of_sight(tab, typist):
    lines = [f"x{number} = {number}" for number in range(400)]
    tab.write("\n".join(lines))
    typist.move_to(2, 1)
    typist.press("Control+Shift+End", "Shift+ArrowUp")
    typist.type("y")
    assert_saved(tab, "x0 = 0\nxy\nx399 = 399")


def test_a_comment_about_coding_is_not_taken_for_an_encoding(tab, typist):
    start_with(typist, "|")
    typist.type("# Learn coding: lesson 1")
    assert_saved(tab, "# Learn coding: lesson 1")
