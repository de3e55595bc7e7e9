"""Which Python and which arcade a program was written for, and which command starts it.

Many Python 2 programs parse as Python 3, and many arcade 2 programs use only names that arcade 3
still has, so the evidence is weighed. What a program has only to suit both versions is none.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from quarters.core.clock import PACES
from quarters.core.library_table import DECLARED
from quarters.core.messages import InputError, Message
from quarters.core.settings import Settings
from quarters.loader.portability import PYTHON_VERSION, unguarded
from quarters.project.first_line import choices_in
from quarters.project.lexing import bare_code, imported_by
from quarters.project.pace import wrong_pace
from quarters.project.runners import RUNNERS, runner_of, stated_runner

CERTAIN, STRONG, WEAK = 100, 4, 1
Evidence = tuple[tuple[int, str], ...]

_STATEMENT = r"(?:^|[:;])[ \t]*"
# No guard gets these past Python 3.
_PYTHON_2_SYNTAX: Evidence = (
    (CERTAIN, _STATEMENT + r"print[ \t]+(?!(?:if|in|is|or|and|else|for)\b)[\w\"\[{>]"),
    (CERTAIN, _STATEMENT + r'print""'),
    (CERTAIN, r"^[ \t]*except[ \t]+[\w.]+[ \t]*,[ \t]*[a-z_]\w*[ \t]*:"),
    (CERTAIN, r"\bdef[ \t]+\w+[ \t]*\((?:[\w\s]+,)*\s*\([\w\s,]+\)"),
    (CERTAIN, _STATEMENT + r"raise[ \t]+[\w.]+[ \t]*,"),
    (STRONG, r"<>|`[^`\n]+`|(?<![\w.])\d+L\b"),
)
_PYTHON_2: Evidence = (
    (STRONG, r"(?<![\w.])(?:xrange|raw_input|unichr)\(|\.iter(?:items|values)\(\)"),
    (STRONG, r"\A(?![\s\S]*\bdef has_key\b)[\s\S]*\.has_key\([^)]"),  # a hero may have a key too
    (STRONG, r"(?<![\w.])range\([^()\n]*\)[ \t]*[+*]|[+][ \t]*range\("),
    (STRONG, r"\b(\w+)[ \t]*=[ \t]*range\([\s\S]*(?:shuffle\(\1\)|\b\1\.(?:append|extend)\()"),
    (STRONG, r"\b(?:import|from)[ \t]+(?:Tkinter|urllib2|cPickle|tkMessageBox|__builtin__)\b"),
)
_ONLY_PYTHON_3: Evidence = (
    (CERTAIN, r'\b[fF][rR]?""|\bnonlocal\b|\basync[ \t]+def\b|\bawait[ \t]+\w|:=|\)[ \t]*->'),
)
_OLD_NAME = r"(?:xrange|raw_input|unichr)\b"
_SUPPLIES_OLD_NAMES: Evidence = (
    (2 * STRONG, rf"\b{_OLD_NAME}[ \t]*=|\bdef[ \t]+{_OLD_NAME}|\bimport\b.*\b{_OLD_NAME}"),
)
_PYTHON_3: Evidence = (
    (2 * STRONG, r"\bsuper\(\)|\bprint\(.*\b(?:end|sep|flush)[ \t]*="),
    (WEAK, r"\bprint\((?:[^(),\n]|\([^()\n]*\))*,|\bprint\(\)"),
    (WEAK, r"\b(?:import|from)[ \t]+(?:tkinter|pathlib|dataclasses|typing|enum)\b"),
)
_CODESKULPTOR = {
    name for each in DECLARED.values() for name in each.dialect.get("codeskulptor_imports", ())
}
_THREADS = {"threading", "_thread", "thread", "concurrent", "multiprocessing"}
_THREADS_OF_ASYNCIO = re.compile(r"\b(?:to_thread|run_in_executor)\b")
_VERSIONS = ("python=2", "python=3", "arcade=2", "arcade=3")
_OF_RUNNERS = tuple(f"{name}={answer}" for name in RUNNERS for answer in ("yes", "no"))
_WITH_VARIANTS = {each.name: each.variants for each in DECLARED.values() if each.variants}
VARIANTS = tuple(f"{name}={each}" for name, variants in _WITH_VARIANTS.items() for each in variants)


@dataclass(frozen=True)
class Dialect:
    python: int = 3
    arcade: int = 3
    codeskulptor: bool = False
    has_threads: bool = False
    has_asyncio: bool = field(default=False, compare=False)
    pace: int | None = field(default=None, compare=False)  # as its first line states
    runner: str = field(default="", compare=False)  # the library whose command starts it
    variants: Mapping[str, str] = field(default_factory=dict, compare=False)
    # By the library. They wait until it is loaded, since a program's own file may take its place.
    variant_notices: Mapping[str, list[Message]] = field(default_factory=dict, compare=False)
    notices: tuple[Message, ...] = field(default=(), compare=False)  # on what was guessed


def detect(entry: str, sources: Iterable[str], settings: Settings) -> Dialect:
    """Settings come first, then a comment on the entry's first line, then the evidence."""
    sources = list(sources)
    code = tuple(map(bare_code, sources))
    modules = set().union(*map(imported_by, sources))
    stated = _stated_in(entry)
    codeskulptor = not _CODESKULPTOR.isdisjoint(modules)
    notices = []

    python = settings.python or stated.get("python")
    if python is None:
        lead = -_weigh(_ONLY_PYTHON_3, code) or _lead_of_python_2(code)
        python = 2 if lead > 0 or (lead == 0 and codeskulptor) else 3
        notices += [_notice("Python")] * (python == 2)
    arcade = settings.arcade or stated.get("arcade")
    if arcade is None:
        old = "arcade" in modules and _lead_of_older("arcade", code, "\n".join(sources)) > 0
        arcade = 2 if old else 3
        notices += [_notice("arcade")] * old
    has_asyncio = "asyncio" in modules
    has_threads = not _THREADS.isdisjoint(modules) or (
        has_asyncio and any(map(_THREADS_OF_ASYNCIO.search, code))
    )
    runner = settings.runner
    if runner is None:
        runner = runner_of(entry)
        notices += notices_on_runner(entry)
    variants = dict(each.split("=") for each in choices_in(entry) if each in VARIANTS)
    variants.update(settings.variants)
    guesses = {}
    for name in sorted(_WITH_VARIANTS.keys() & modules - variants.keys()):
        variants[name], guesses[name] = _guess_variant(name, code, "\n".join(sources))
    pace = stated.get("pace")
    return Dialect(
        python,
        arcade,
        codeskulptor,
        has_threads,
        has_asyncio,
        pace,
        runner,
        variants,
        guesses,
        tuple(notices),
    )


def _guess_variant(name: str, code: tuple[str, ...], text: str) -> tuple[str, list[Message]]:
    """The heaviest, or else the first. Only a first one that is in the lead goes without saying."""
    weights = {
        variant: _weigh(tuple(map(tuple, declared.get("signs", ()))), code)
        + _weigh(tuple(map(tuple, declared.get("in_text", ()))), (text,))
        for variant, declared in _WITH_VARIANTS[name].items()
    }
    best, second, *_ = sorted(weights, key=lambda variant: -weights[variant])
    if best == next(iter(weights)) and weights[best] > weights[second]:
        return best, []
    notice = Message(
        "Running with the {name} of {title}. For that of {other}, make this the first line: "
        "# quarters: {choice}",
        name=name,
        title=_WITH_VARIANTS[name][best]["title"],
        other=_WITH_VARIANTS[name][second]["title"],
        choice=f"{name}={second}",
    )
    return best, [notice]


def notices_on_runner(source: str) -> list[Message]:
    """None unless a runner is only guessed."""
    if stated_runner(source) is not None or not (name := runner_of(source)):
        return []
    return [
        Message(
            "This looks like a {title} program, so Quarters starts it as one. To change that, "
            "make this the first line: # quarters: {name}=no",
            name=name,
            title=RUNNERS[name].runner["title"],
        )
    ]


def _lead_of_python_2(code: tuple[str, ...]) -> int:
    plain = tuple(unguarded(text, PYTHON_VERSION) for text in code)
    old = _weigh(_PYTHON_2_SYNTAX, code) + _weigh(_PYTHON_2, plain)
    return old - _weigh(_SUPPLIES_OLD_NAMES, code) - _weigh(_PYTHON_3, plain)


def _lead_of_older(library: str, code: tuple[str, ...], text: str) -> int:
    """By the signs in its library.toml. Unlike the code, the text still has its strings."""
    declared = DECLARED[library].dialect
    older, in_text, newer = (
        tuple((weight, pattern) for weight, pattern in declared.get(key, ()))
        for key in ("older", "older_in_text", "newer")
    )
    code = tuple(unguarded(each, declared["version_check"]) for each in code)
    return _weigh(older, code) + _weigh(in_text, (text,)) - _weigh(newer, code)


def _notice(name: str) -> Message:
    return Message(
        "Running as {name} 2. To change that, make this the first line: # quarters: {option}=3",
        name=name,
        option=name.lower(),
    )


@lru_cache(maxsize=16)
def _weigh(evidence: Evidence, code: tuple[str, ...]) -> int:
    return sum(
        weight
        for weight, pattern in evidence
        if any(re.search(pattern, text, re.MULTILINE) for text in code)
    )


def _stated_in(entry: str) -> dict[str, int]:
    stated = {}
    for choice in choices_in(entry):
        if choice in (*_OF_RUNNERS, *VARIANTS):
            continue
        name, _, number = choice.partition("=")
        if name == "pace" and not (
            number.isascii() and number.isdigit() and int(number[:9]) in PACES
        ):
            raise wrong_pace("# quarters")
        if name != "pace" and choice not in _VERSIONS:
            raise InputError(
                Message(
                    'The comment "# quarters:" takes {choices} or a pace such as pace=60, '
                    'not "{choice}".',
                    choices=", ".join((*_VERSIONS, *_OF_RUNNERS, *VARIANTS)),
                    choice=choice,
                )
            )
        stated[name] = int(number)
    return stated
