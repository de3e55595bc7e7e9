"""The pytest plugin: the `play` fixture, and --program."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from quarters.checking.player import Player
    from quarters.drivers.game import Game

_PLAYER: "pytest.StashKey[Player]" = pytest.StashKey()
_FOLDERS: pytest.StashKey[pytest.TempPathFactory] = pytest.StashKey()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("quarters").addoption(
        "--program", metavar="PROGRAM", help="the game that play() starts if a test names none"
    )


@pytest.fixture
def play(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Callable[..., "Game"]]:
    """Starts a Game as quarters.start does, with seed 1, and closes it after the test."""
    from quarters.checking.player import Player
    from quarters.core.messages import InputError
    from quarters.project.project import open_project

    program = request.config.getoption("--program")
    try:
        submission = open_project(program) if program else None
    except InputError as error:
        pytest.exit(f"--program: {error}", pytest.ExitCode.USAGE_ERROR)
    with closing(Player(submission)) as player:
        request.node.stash[_PLAYER] = player
        request.node.stash[_FOLDERS] = tmp_path_factory
        yield player.__call__  # the rest of it is no public surface


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    player = item.stash.get(_PLAYER, None)
    if report.when == "call" and report.failed and player and (recording := player.recording()):
        from quarters.recordings.file import SUFFIX, save

        path = item.stash[_FOLDERS].mktemp("recording") / f"failure{SUFFIX}"
        with suppress(ValueError):  # draws that no file can hold
            save(recording, path)
            report.sections.append(("Watch what I tried", f'quarters replay "{path}"'))
    return report
