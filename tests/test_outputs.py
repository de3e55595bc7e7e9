"""Commands leak no private file, destroy none, and say what they took and guessed."""

import base64
import gzip
import json
import random
import re
import sys
import zipfile

import pytest
from PIL import Image

import quarters
from quarters.cli import main
from quarters.project.project import open_project
from rig.command import quarters as run_quarters

DRAWS = "import turtle\nprint('started')\nturtle.forward(50)\n"
FAILS = "def test_it(play):\n    game = play()\n    game.step()\n    assert 0, game.output\n"
HEADLESS = "--headless --frames 2"
posix = pytest.mark.skipif(sys.platform == "win32", reason="links and limits of POSIX")


@pytest.fixture
def write(tmp_path, monkeypatch):
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")

    def files(contents):
        for name, data in contents.items():
            path = tmp_path / "desk" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / "desk"

    return files


@pytest.fixture
def command(capfd):
    def run(line):
        status = main([*line.split(), "--lang", "en"])
        return status, *capfd.readouterr()

    return run


def contents_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@posix
@pytest.mark.parametrize(
    ("line", "why"),
    [
        (f"run a.py {HEADLESS} --record a.py", "inputs"),
        (f"run a.py {HEADLESS} --screenshot a.py", "inputs"),
        (f"run a.py {HEADLESS} --screenshot link.png", "inputs"),
        (f"run a.py {HEADLESS} --screenshot ship.png", "inputs"),
        (f"run . --entry a.py {HEADLESS} --screenshot ship.png", "inputs"),
        (f"run a.zip {HEADLESS} --record a.zip", "inputs"),
        (f"run a.py {HEADLESS} --record marks.csv", "another kind"),
        (f"run a.py {HEADLESS} --record new --screenshot ./new", "Two outputs"),
        (f"run a.py {HEADLESS} --record class", "is a folder"),
        ("check it.py a.py --csv a.py", "inputs"),
        ("check it.py a.py --html a.py", "inputs"),
        ("check it.py a.py --html it.py", "inputs"),
        ("check it.py class --csv class/empty.py", "inputs"),
        ("check it.py a.py --csv marks.csv", "another kind"),
        ("check it.py a.py --html page.html", "another kind"),
        ("check it.py a.py --csv new --html new", "Two outputs"),
        ("replay a.qrec --video a.qrec", "inputs"),
        ("replay a.qrec --video ship.gif", "inputs"),
        ("replay a.qrec --video essay.mp4", "another kind"),
        (f"run a.py {HEADLESS} --screenshot photo.png", "did not make it"),
        ("replay a.qrec --video photo.gif", "did not make it"),
        ("replay a.qrec --video holiday.mp4", "did not make it"),
        ("evolve lander --generations 1 --workers 1 --out mine", "another kind"),
        ("export a.zip a.zip", "no earlier export"),
        ("export a.py page.html", "no earlier export"),
    ],
)
def test_an_output_that_would_destroy_a_file_is_refused_at_once(write, command, line, why):
    texts = dict.fromkeys(("marks.csv", "page.html", "essay.mp4", "mine.fitness.svg"), "mine")
    source = DRAWS + "pictures = 'ship.png', 'ship.gif'"
    desk = write({"a.py": source, "it.py": FAILS, "class/empty.py": "", **texts})
    for name in ("ship.png", "ship.gif", "photo.png", "photo.gif"):
        Image.new("RGB", (2, len(name))).save(name)
    (desk / "holiday.mp4").write_bytes(b"\0\0\0\x10ftypisom\0\0\0\0")
    (desk / "link.png").symlink_to("a.py")
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.write("a.py")
    quarters.start("a.py", record="a.qrec").close()
    before = contents_of(desk)
    status, out, err = command(line)
    assert (status, out, len(err.splitlines()), contents_of(desk)) == (2, "", 1, before)
    assert why in err


def test_a_recording_from_python_replaces_no_program(write):
    desk = write({"a.py": DRAWS})
    with pytest.raises(ValueError, match=r"a\.py is .* Choose another name"):
        quarters.start("a.py", record="a.py").close()
    assert (desk / "a.py").read_text() == DRAWS


def test_a_command_can_be_repeated_with_its_outputs_in_the_programs_folder(write, command):
    write({"game/main.py": DRAWS, "it.py": FAILS})
    for _ in range(2):
        assert command(f"run game {HEADLESS} --record game/a --screenshot game/a.png")[0] == 0
        assert (
            command("check it.py game --workers 1 --trusted --csv game/a.csv --html game/a.html")[0]
            == 1
        )


def test_a_folder_comes_without_the_results_and_recordings_in_it(write, command):
    desk = write({"game/main.py": DRAWS, "game/list.csv": "Name,Age", "it.py": FAILS})
    command(f"run game {HEADLESS} --record game/a.qrec")
    command("check it.py game --workers 1 --trusted --csv game/a.csv --html game/a.html")
    assert len(contents_of(desk / "game")) == 5
    assert set(open_project("game").files) == {"main.py", "list.csv"}
    write({"game/main.py": "open('a.csv')"})
    assert set(open_project("game").files) == {"main.py", "list.csv", "a.csv"}


@pytest.mark.parametrize("name", ["a.gif", "a.mp4"])
def test_a_video_replaces_an_earlier_one(write, command, name):
    write({"a.py": DRAWS})
    command(f"run a.py {HEADLESS} --record a.qrec")
    assert [command(f"replay a.qrec --video {name}")[0] for _ in range(2)] == [0, 0]
    if name == "a.gif":
        with Image.open(name) as video:
            assert video.info["comment"] == b"Made by Quarters"


def test_a_table_that_the_teacher_has_changed_is_not_replaced(write, command):
    exercise = "def test_it(play):\n    game = play()\n    game.step()\n    assert game.output\n"
    desk = write({"7b/anna.py": DRAWS, "7b/ben.py": "import turtle", "it.py": exercise})
    line = "check it.py 7b --workers 1 --trusted --csv a.csv"
    command(line)
    table = (desk / "a.csv").read_bytes()
    for edited in (
        table.replace(b"\r\n", b",Grade\r\n"),
        table.replace(b"ben,0", b"ben,1"),
        table.replace(b"ben,0,1,0", b"ben,0,1,0.5"),
        table.replace(b"anna.py,", b"anna.py,Well done"),
        table.replace(b"Notes", b"Grade"),
        table + b"Mean,0.5\r\n",
    ):
        write({"a.csv": edited})
        status, _, err = command(line)
        assert (status, (desk / "a.csv").read_bytes()) == (2, edited)
        assert "has been changed" in err


def test_check_names_what_a_run_has_guessed_and_export_the_dialect(write, command):
    exercise = "def test_it(play):\n    play().step()\n"
    source = "import turtle\nprint open('words.txt').read()\nturtle.done()"
    desk = write({"a.py": source, "words.txt": "Größe".encode("cp1252"), "it.py": exercise})
    for _ in range(2):  # the notes do not make the table look changed
        status, _, err = command("check it.py a.py --workers 1 --trusted --csv a.csv --html r.html")
        assert status == 0
    for text in (err, *((desk / name).read_text("utf-8") for name in ("a.csv", "r.html"))):
        assert text.count("words.txt is not written in UTF-8, and is read as windows-1252") == 1
        assert text.count("Running as Python 2.") == 1
    assert "Running as Python 2." in command("export a.py a.html")[2]


@pytest.mark.parametrize(
    "line", ["run a.py --headless", "export a.py a.html", "check it.py a.py --workers 1 --trusted"]
)
def test_a_command_says_that_a_listing_was_left_empty(write, command, line):
    write({"a.py": "import os\nprint(os.listdir('.'))", "dice1.png": "", "it.py": FAILS})
    assert "but its files were left out" in command(line)[2]


def test_nothing_is_said_of_a_listing_that_misses_nothing(write, command):
    write({"a.py": "import glob\nprint(glob.glob('*.txt'))", "dice1.png": ""})
    assert command("run a.py --headless") == (0, "[]\n", "")


@posix
@pytest.mark.parametrize(
    ("line", "room"),
    [
        (f"run a.py {HEADLESS} --record out.qrec", 200),
        (f"run a.py {HEADLESS} --record out.qrec", 10),  # not even for the program's copy
        (f"run a.py {HEADLESS} --screenshot out.png", 200),
        (f"run a.py {HEADLESS} --record out.qrec", 0),  # nor for a temporary folder
        ("export a.py out", 1_000_000),
    ],
)
def test_a_full_disk_gives_a_message_and_leaves_the_earlier_output(write, command, line, room):
    desk = write({"a.py": DRAWS})
    assert command(line)[0] == 0
    before = contents_of(write({"a.py": DRAWS + "turtle.circle(9)"}))
    limited = (
        "import resource, sys; from quarters.cli import main; "
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room})); sys.exit(main())"
    )
    result = run_quarters(*line.split(), command=(sys.executable, "-Bc", limited))
    assert re.search("cannot be written: File too large|no room on the disk", result.stderr)
    assert (result.returncode, contents_of(desk) == before) == (2, True)


def test_the_list_counts_pictures_and_shows_what_came_from_above(write, command):
    cards = {f"cards/{n}.png": "" for n in range(12)}
    source = "import os\nif 0: os.listdir('cards'), open('../words.txt')"
    write({"a.py": source, "../words.txt": "", "cards/notes.txt": "", **cards})
    assert command("run a.py --headless")[2].splitlines() == [
        "The program runs on a copy of these files: "
        "a.py, cards/*.png (12), cards/notes.txt, ../words.txt",
        "If the program needs other files too, move it and them into a folder of their own, "
        "and give that folder.",
    ]


def test_a_pupils_strings_fetch_nobody_elses_work(write, command):
    names = "'ben.py', 'cem/main.py', '../marks.csv', 'words.txt', 'it.py'"
    others = dict.fromkeys(("7b/ben.py", "7b/cem/main.py", "marks.csv", "7b/words.txt"), "")
    write({"7b/anna.py": f"wanted = {names}", "7b/it.py": FAILS, **others})
    err = command("check 7b/it.py 7b --workers 1 --trusted --html r.html")[2]
    assert "anna: These files were taken: anna.py, words.txt\n" in err
    with open("r.html", encoding="utf-8") as report:
        assert "The recording holds these files: anna.py, words.txt<" in report.read()


def test_check_and_export_name_a_guess_and_take_the_encoding(write, command):
    desk = write({"a.py": "print('Größe')".encode("cp1252"), "it.py": FAILS})
    guess = re.compile(r"a\.py is not written in UTF-8.*--encoding")
    assert guess.search(command("export a.py a.html")[2])
    assert guess.search(command("check it.py a.py --workers 1 --trusted --html r.html")[2])
    assert guess.search((desk / "r.html").read_text("utf-8"))
    _, out, err = command("check it.py a.py --workers 1 --trusted --encoding cp1251")
    assert "GrцЯe" in out and not guess.search(err)
    assert not guess.search(command("export a.py a.html --encoding cp1251")[2])
    assert json.loads(_in_one_file(desk / "a.html", "config"))["program"]["settings"] == {
        "encoding": "cp1251"
    }


def test_a_hand_in_with_its_program_in_a_sub_folder_comes_whole(write, command):
    source = "print(open('words.txt').read(), open('data/top.txt').read())"
    files = {"game/play.py": source, "game/words.txt": "beside", "data/top.txt": "top"}
    write({"it.py": FAILS, "7b/ben.py": "", **{f"7b/anna/{n}": text for n, text in files.items()}})
    _, out, err = command("check it.py 7b --workers 1 --trusted")
    assert "anna: These files were taken: data/top.txt, game/play.py, game/words.txt\n" in err
    assert "beside top" in out


def test_entry_picks_the_program_to_run_and_to_export(write, command):
    desk = write({"two/a.py": "print('a')", "two/b.py": "print('b')"})
    assert command("run two --entry b.py --headless")[:2] == (0, "b\n")
    assert command("export two b.html --entry b.py")[0] == 0
    assert json.loads(_in_one_file(desk / "b.html", "program"))["entry"] == "b.py"


# Each uses a word that is also the name of private files and folders, but never asks for those.
HARMLESS = (
    'print("{word}")', 'print("{word}/" + str(n))', 'print("{word}.txt")', 'print("*****\\n*   *")',
    'row = f"{{n}}{{n}}\\n"', 'title = "{word}"', 'table = {{"{word}": n}}',
    '"""See {word}.txt."""',
    'note = "Put it into {word}/{word}.png now"', "# open('{word}.txt')", 'mask = "*." + "*"',
    'ending = ".txt" + str(n)', 'n = len(os.listdir("."))', 'n = len(glob.glob("*"))',
    'turtle.title("../{word}/")', 'turtle.write("{word}.png")', 'score = "%s/%s" % (n, n)',
    'where = os.path.join(os.path.dirname(__file__), str(n))', 'print "{word}/", n',
)  # fmt: skip
NEEDED = {
    'open("rules.txt")': "rules.txt",
    'open("level%d.txt" % 1)': "level1.txt",
    'os.listdir("../graphics")': "../graphics/ship.png",
    "from helper import*": "helper.py",
}
WORDS = ("Score", "Photos", "notes", "Größe", "成绩")


def _in_one_file(path, name):
    packed = re.search(rf'data-path="{name}[.\w]*json">([^<]*)', path.read_text("utf-8"))[1]
    return gzip.decompress(base64.b64decode(packed))


def _readable(program):
    return b"".join(map(base64.b64decode, json.loads(program)["files"].values()))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_output_holds_a_private_file_that_lies_around_a_program(write, command, seed):
    chance = random.Random(seed)
    names = [
        f"{above}{name}"
        for word in WORDS
        for above in ("", "../", "../graphics/")
        for name in (f"{word}.txt", f"{word}.pdf", f"{word}/list.csv")
    ] + [f"{word}{inner}.png" for word in WORDS for inner in ("", f"/{word}")]
    needed = {name: f"# needed {name}" for name in NEEDED.values()}
    desk = write({**dict.fromkeys(names, "CONFIDENTIAL"), **needed, "../it.py": FAILS})
    for round in range(20):
        uses = chance.sample(sorted(NEEDED), 2)
        lines = [each.format(word=chance.choice(WORDS)) for each in chance.sample(HARMLESS, 9)]
        lines += uses + ["if n = (:"] * (chance.random() < 0.2)
        chance.shuffle(lines)
        write({"game.py": "\n".join(["import glob, os, turtle", "n = 1", *lines])})
        command(f"run game.py {HEADLESS} --record ../a.qrec")
        outputs = [gzip.decompress((desk.parent / "a.qrec").read_bytes())]
        if round == 0:  # these take longer, and get their files in the same way
            command("export game.py ../a.html")
            command("export game.py ../site")
            command("check ../it.py game.py --workers 1 --trusted --html ../r.html")
            pieces = re.search('id="pieces">([^<]*)', (desk.parent / "r.html").read_text("utf-8"))
            outputs += [
                _readable(_in_one_file(desk.parent / "a.html", "program")),
                _readable((desk.parent / "site" / "program.en.json").read_bytes()),
                gzip.decompress(b"".join(map(base64.b64decode, json.loads(pieces[1])))),
            ]
        for output in outputs:
            assert b"CONFIDENTIAL" not in output, lines
            assert all(needed[NEEDED[use]].encode() in output for use in uses), lines


@pytest.mark.slow
def test_a_lone_file_can_save_into_a_folder_whose_files_stay_behind(project, in_browser):
    source = "with open('saves/best.txt', 'w') as file:\n    print(file.write('70'))"
    page = in_browser(project(source, {"saves/diary.txt": "private"}) / "main.py")
    page.until(lambda: page.output() == "2\n")
