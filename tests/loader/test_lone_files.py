"""What a lone file takes along, and what stays private. docs/command-line.md has the rule."""

import zipfile

import pytest

from quarters.project.lexing import imported_by
from quarters.project.project import open_project

PRIVATE = (
    "diary.txt", "holiday.png", "Score", "level of debt.txt", "other.py", "voice.mp3", "cv.txt",
    "Photos/me.png", "Photos/list.txt", "random/notes.txt", "art/contract.pdf", ".env",
    "../diary.txt", "../beach.png", "../Score/marks.csv", "../Letters/bank.txt",
    "../Letters/scan.png", "../graphics/invoice.pdf", "../graphics/keys.json", "2025.txt",
)  # fmt: skip
# What makes the rest of a source Python 2, or broken.
DIALECTS = {
    "python3": "{}\n",
    "python2": 'print "Photos/", 0777\n{}\nif 1 <> 2: print "diary.txt"\n',
    "broken": 'def f(:\n{}\nprint("diary.txt"\n',
}


@pytest.fixture
def takes(tmp_path):
    def taken(source, files=()):
        folder = tmp_path / "game"
        contents = files if isinstance(files, dict) else dict.fromkeys(files, "")
        for name, text in {**dict.fromkeys(PRIVATE, "{}"), **contents, "game.py": source}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        return set(open_project(folder / "game.py").files) - {"game.py"}

    return taken


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize(
    "source",
    [
        r'print("*****\n*   *")',
        r'row = f"{a}{a}\n"',
        'print("Score")',
        'print("diary.txt", "Photos/" + name, f"../Letters/{name}.txt")',
        'label = "Photos/" + name\nscreen.blit(font.render(label, 1, RED))',
        'pygame.display.set_caption("Photos")',
        '"""Reads diary.txt and Photos/me.png.\n\nholiday.png\n"""',
        'points = {"Score": 0, "Photos": 1, "Letters": 2}',
        'warning = "Could not play voice.mp3 or read diary.txt"',
        'stars = "*", "*.*", "*.txt", "**/*", "/", "..", "../"',
        'open(".txt" + name)',
        'open(name + ".txt"); load(f"{name}.png"); load("%s.%s" % (a, b))',
        'open(f"{a}{b}.txt"); open(f"level{n}.txt"); open(f"{a}/{b}")',
        'os.listdir("."); os.listdir(); os.walk(".."); os.listdir(folder); os.listdir("../game")',
        "open(os.path.join(os.path.dirname(__file__), name))",
        'glob.glob("*"); glob.glob("*.txt"); Path("..").glob("*.png"); Path().rglob("*")',
        'open(os.path.join(os.path.expanduser("~"), "Photos", name))',
        'open(".env")',
        'os.listdir("../Score"); os.path.exists("Photos")',
        'os.system("cat diary.txt")',
        'for name, n in [("Photos", 1)]:\n    mean = n / name',
        'def greet(name): pass\ndef show(name): os.listdir(name)\ngreet("Photos")',
        'level = {"title": "Photos", "folder": "none"}\nos.listdir(level["folder"])',
        "import random, Photos, Letters",
        'open("diary.txt", "w"); open("cv.txt", mode="xb"); open("Score", "a")',
        'NAME = "cv.txt"\nif exists(NAME): print(NAME)\nopen(os.path.join(HERE, NAME), "w")',
        'Path("cv.txt").write_text("3"); at = Path("diary.txt")\nat.open("w")',
        'pygame.image.save(screen, "holiday.png"); canvas.postscript(file="cv.txt")',
        'def keep(name, mode): open(name, mode)\nkeep("cv.txt", "w")',
        'for n in range(9): open(f"{n}.txt", "w")',
        'tries = 3\nname = input()\nopen(name + ".txt").read()',
    ],
)
def test_no_private_file_is_taken(takes, source, dialect):
    assert takes(DIALECTS[dialect].format(source)) == set()


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize(
    ("source", "files"),
    [
        ('SHIP = "art/ship.png"', ["art/ship.png"]),
        (r'load("ART\ship.PNG")', ["art/ship.png"]),
        ('print(open("best").read())', ["best"]),
        ('os.system("afplay jump.wav&")', ["jump.wav"]),
        ("""command = "aplay -q 'a b.wav'" """, ["a b.wav"]),
        ('open(f"level{n}.txt")', ["level1.txt", "level12.txt"]),
        ('open("%s.txt" % random.choice(["easy", "hard"]))', ["easy.txt", "hard.txt"]),
        ('load("card{}.gif".format(name))', ["card7.gif", "cardking.gif"]),
        ('load(f"{rank}{suit}.gif")', ["10h.gif", "qs.gif"]),
        ('load(f"art/{name}.png")', ["art/a.png", "art/deep/b.png"]),
        ('D = "cards"\nfor name in os.listdir(D): pass', ["cards/a.png", "cards/rules.txt"]),
        ('def all_of(at):\n    return os.walk(at)\nall_of("cards")', ["cards/red/a.png"]),
        ('ART = Path(__file__).parent / "art"\nload(ART / "a.png")', ["art/a.png"]),
        ('def at(*parts): return os.path.join(HERE, "data", *parts)', ["data/x/a.txt"]),
        ('path = "cards/"\npath += name\nload(path)', ["cards/a.png"]),
        ('os.chdir("art")\nload("a.png")', ["art/a.png"]),
        ('glob.glob("*.wav"); glob.glob("maps/*.txt")', ["a.wav", "maps/a.txt"]),
        ('load("C:/Users/Ada/Desktop/pong/art/a.png")', ["art/a.png"]),
        ("from helper import*", ["helper.py"]),
        ("from art import ship", ["art/__init__.py", "art/ship.py"]),
        ('sys.path.append("lib")\nimport tools', ["lib/tools.py"]),
        ('importlib.import_module(f"levels.level{n}")', ["levels/level1.py"]),
        ("pass", ["game.toml"]),
        ('open("best.txt", "w"); open("./Best.txt")', ["best.txt"]),
        ('open("best.txt", "a+"); open("b.txt", mode)', ["best.txt", "b.txt"]),
        ('INI = "a.ini"\nconfig.read(INI)\nconfig.write(open(INI, "w"))', ["a.ini"]),
        ('def rd(n): return open("Photos/" + n)\nrd("a.txt")', ["Photos/a.txt"]),
        ('def ld(n): load(join("Photos", n))\nfor n in ["a.png"]: ld(n)', ["Photos/a.png"]),
        ('ALL = ["a.txt"]\nopen("Photos/" + random.choice(ALL))', ["Photos/a.txt"]),
        ('ALL = ["a"]\nALL.append(x)\nopen("maps/" + ALL[n])', ["maps/a", "maps/b"]),
        ('def rd(n): open("maps/" + n)\nrd("a"); map(rd, more)', ["maps/a", "maps/b"]),
        ('pygame.image.load(os.path.join("art", input()))', ["art/a.png"]),
        ('glob.glob("questions_*.txt")', ["questions_maths.txt"]),
    ],
)
def test_what_the_program_asks_for_is_taken(takes, source, files, dialect):
    assert takes(DIALECTS[dialect].format(source), files) == set(files)


@pytest.mark.parametrize(
    "source",
    [
        'n = 1\nn += 1\nopen(str(n) + ".txt")',
        'for n in range(3): open(f"{n + 1}.txt")',
        'for n, _ in enumerate(levels): open(f"{n}.txt")',
        'open("%d.txt" % n)',
        'open(f"{n:d}.txt")',
    ],
)
def test_a_pattern_without_a_word_takes_numbered_documents_for_a_number(takes, source):
    assert takes(source, ["1.txt"]) == {"1.txt", "2025.txt"}


def test_a_folder_above_yields_only_pictures_sounds_fonts_and_maps(takes):
    assets = {f"graphics/a.{ending}": "" for ending in ("png", "ogg", "ttf", "tmx")}
    assets["graphics/map.json"] = '{"tilewidth": 8, "note": "invoice.pdf", "b": "../diary.txt"}'
    above = {f"../{name}": text for name, text in assets.items()}
    assert takes('os.listdir("../graphics/")', above) == set(assets)


def test_a_bare_name_fetches_no_document_from_above(takes):
    assert takes('open("words.txt"); load("a.png")', ["../words.txt", "../a.png"]) == {"a.png"}


def test_a_module_above_comes_without_the_rest_of_its_folder(takes):
    files = {"../Letters/font.py": "from . import sizes", "../Letters/sizes.py": ""}
    assert takes("import Letters.font", files) == {"Letters/font.py", "Letters/sizes.py"}


def test_absolute_paths_and_links_lead_nowhere_else(takes, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "link.txt").symlink_to(tmp_path / "diary.txt")
    source = f'open("link.txt"); open(r"{tmp_path}/Letters/bank.txt"); os.listdir(r"{tmp_path}")'
    assert takes(source) == set()


def test_many_gaps_are_matched_against_a_long_name(takes):
    source, start = 'open(f"n{a}1{b}1{c}1{d}1{e}1{f}1{g}.txt")', "n" + "1" * 200
    assert takes(source, [f"{start}x.txt", f"{start}.txt"]) == {f"{start}.txt"}


def test_a_folder_to_save_in_comes_without_its_files(takes):
    assert takes('open("Photos/best.txt", "w")') == {"Photos/.keep"}
    assert takes('pygame.image.save(screen, f"Photos/{name}.png")') == {"Photos/.keep"}


@pytest.mark.parametrize(
    "source",
    [
        "from helper import*",
        "from helper import(a,\n b)",
        "from helper \\\n import a",
        "import os, \\\n helper",
        "if 1:from helper . inner import*",
        "\fimport helper as h",
    ],
)
def test_an_import_is_seen_however_it_is_spaced(source):
    assert imported_by(source) - {"os"} == {"helper"}


@pytest.fixture(params=["folder", "zip"])
def packed(request, tmp_path):
    def make(*names):
        with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
            for name in names:
                archive.writestr(name, name)
            archive.extractall(tmp_path / "all")
        return tmp_path / ("all.zip" if request.param == "zip" else "all")

    return make


def test_the_only_program_may_lie_in_a_sub_folder(packed):
    found = open_project(packed("README.txt", "game/play.py", "game/game.toml", "game/a/ship.gif"))
    assert (found.entry, found.name) == ("game/play.py", "play")
    assert found.files["game.toml"] == b"game/game.toml"


def test_entry_picks_one_of_several_programs(packed):
    both = packed("pong/main.py", "snake/play.py")
    with pytest.raises(ValueError, match=r"with --entry: pong/main\.py, snake/play\.py"):
        open_project(both)
    assert open_project(both, entry=".\\Snake\\play.py").entry == "snake/play.py"
    with pytest.raises(ValueError, match=r"no file named \.\./a\.py\. Give --entry one of"):
        open_project(both, entry="../a.py")


def test_a_shelf_is_taken_with_the_endings_that_dbm_gave_it(takes):
    shelf = {"scores.dat", "scores.dir", "scores.bak"}
    assert takes("import shelve\nshelve.open('scores')", [*shelf, "scores.txt"]) == shelf
    assert takes("open('scores')") == set()


def test_a_file_named_by_an_address_of_its_own_folder_is_taken(takes):
    source = "import os\nhere = os.getcwd()\nSound(f'file://{here}/music/a.mp3')"
    assert takes(source, ["music/a.mp3", "music/b.mp3"]) == {"music/a.mp3"}
