"""Seeded properties of the loader. Under `-m long` they run on fifty times as many inputs."""

import gzip
import hashlib
import random
import subprocess

import pytest

import quarters
from quarters.core.messages import InputError
from quarters.core.settings import Settings
from quarters.explain.report import mistake_in
from quarters.loader.compiling import compile_source
from quarters.project.decoding import Source, decode
from quarters.project.manifest import read_manifest
from quarters.project.project import open_project
from quarters.project.tidying import tidy
from quarters.recordings.file import parse
from quarters.runtime.run import Run
from quarters.runtime.sources import dialect_of
from rig import ROOT
from rig.mangling import mangled, zip_of
from rig.oracles import python2
from rig.starters import STARTERS


@pytest.fixture(params=[1, pytest.param(50, marks=pytest.mark.long)])
def times(request):
    return request.param


def number(chance, depth):
    if depth == 0:
        return chance.choice(
            [
                str(chance.randint(1, 40)),
                f"({-chance.randint(1, 9)})",
                f"{chance.uniform(0.1, 99):.2f}",
            ]
        )
    one, other = number(chance, depth - 1), number(chance, chance.randrange(depth))
    return chance.choice(
        [
            *(f"({one} {sign} {other})" for sign in "+-*"),
            *(f"({one} {sign} ({other} or 1))" for sign in ("/", "/", "//", "%")),
            f"round({one})",
            f"round({one}, {chance.randint(-1, 3)})",
            f"int({one})",
            f"math.floor({one})",
            f"max({one}, {other})",
            f"cmp({one}, {other})",
        ]
    )


def printing(chance):
    a, b = number(chance, chance.randint(1, 3)), number(chance, 1)
    return chance.choice(
        [
            f"print {a}",
            f"print {a}, {b},",
            f"print 'x', {a} <> {b}, \\\n  {a} < {b}",
            f"print({a}, {b})",
            f"print [{a},\n  {b}]",
            f"print '%s %d %.2f' % ({a}, {b}, {a})",
            f"print str({a}) + `{b}`",
            f"print '{{}} {{:.1f}}'.format({a}, {b})",
            f"x = {a}\nx /= {b} or 1\nprint x",
            "print",
            "print 'a\\n', '''b\n''',",
        ]
    )


def test_python_2_prints_what_the_real_one_prints(play, times):
    chance = random.Random(1)
    for _ in range(times):
        source = "import math\n" + "\n".join(printing(chance) for _ in range(200))
        real = subprocess.check_output([python2(), "-"], input=source, text=True)
        game = play(source, python=2)
        game.step()
        assert game.output.splitlines() == real.splitlines()


def test_python_2_keeps_its_line_numbers(play, times):
    chance = random.Random(2)
    others = (
        "def f(a, (b,\n  c)):\n\tglobal x\n\treturn a",
        "try:\n  raise ValueError, \\\n    'a'\nexcept ValueError, error:\n  pass",
        "exec 'y = 1' \\\n  in {}",
        "# print\n\n\f",
        "y = `1, \\\n  010L`",
    )
    for _ in range(12 * times):
        parts = [chance.choice((printing(chance), *others)) for _ in range(12)]
        at = chance.randrange(len(parts))
        before = "\n".join(["import math", *parts[:at], "print 1 / 0"])
        with pytest.raises(quarters.ProgramError) as info:
            play("\n".join([before, *parts[at:]]), python=2).step()
        assert str(info.value).startswith(f"main.py, line {before.count(chr(10)) + 1}: Zero")


def starters():
    sources = [source.encode() for source in STARTERS.values()]
    return [
        *sources,
        b"import simplegui\ndef f((a, b)):\n\tprint `a`, '\xe5\xbe\x97',\nf((1, 2))\n",
    ]


def test_a_mangled_source_is_compiled_refused_or_explained(project, times):
    """Nothing is run: a mangled program might do anything."""
    chance = random.Random(3)
    explained = 0
    for _ in range(200 * times):
        data = mangled(chance.choice(starters()), chance)
        try:
            found = open_project(project(data) / "main.py")
            dialect = dialect_of(found, Settings())
            text = tidy(decode("main.py", data, on_guess=lambda notice: None))
            compile_source(text, "main.py", dialect, may_await=True)
        except InputError:
            pass
        except SyntaxError as error:
            mistake = mistake_in(error, Source("main.py", text), dialect, "en")
            assert 1 <= mistake.line <= text.count("\n") + 1, data
            explained += "\n" in mistake.what
    assert explained > 50 * times


def test_a_mangled_zip_opens_or_is_refused(tmp_path, times):
    chance = random.Random(4)
    whole = zip_of({"game/main.py": "import a", "game/a.py": "1", "game/.quarters.json": "{}"})
    refused = 0
    for _ in range(200 * times):
        (tmp_path / "a.zip").write_bytes(mangled(whole, chance))
        try:
            Run(open_project(tmp_path / "a.zip"), Settings(), None).discard()
        except InputError:
            refused += 1
    assert 0 < refused < 200 * times


def test_a_mangled_game_toml_is_read_or_refused(times):
    chance = random.Random(5)
    whole = open_project("snake").files["game.toml"]
    refused = 0
    for _ in range(100 * times):
        try:
            read_manifest({"game.toml": mangled(whole, chance)})
        except InputError as error:
            refused += 1
            assert "game.toml" in str(error)
    assert 0 < refused < 100 * times


def test_a_mangled_recording_is_read_or_refused(times):
    """Also with a checksum that fits, as after an edit by someone who has read the format."""
    chance = random.Random(6)
    whole = (ROOT / "tests" / "fixtures" / "recording-1.qrec").read_bytes()
    *lines, run, _ = gzip.decompress(whole).splitlines(keepends=True)
    refused = 0
    for _ in range(100 * times):
        body = b"".join(lines) + mangled(run, chance).strip() + b"\n"
        signed = body + b'{"sha256":"%s"}\n' % hashlib.sha256(body).hexdigest().encode()
        for data in (mangled(whole, chance), signed):
            try:
                parse(data, "a.qrec")
            except InputError:
                refused += 1
    assert 0 < refused < 200 * times
