"""The pytest plugin: the `play` fixture, and --program."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, suppress
from typing import TYPE_CHECKING, cast

import pytest

if TYPE_CHECKING:
    from quarters.checking.player import Player
    from quarters.drivers.game import Game
    from quarters.drivers.remote.server import GameServer
    from quarters.project.project import Project

_PLAYER: "pytest.StashKey[Player]" = pytest.StashKey()
_FOLDERS: pytest.StashKey[pytest.TempPathFactory] = pytest.StashKey()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("quarters")
    group.addoption(
        "--program", metavar="PROGRAM", help="the game that play() starts if a test names none"
    )
    group.addoption("--trusted", action="store_true", help="run that game without the sandbox")


@pytest.fixture(scope="session")
def _quarters_submission(pytestconfig: pytest.Config) -> "Iterator[Project | GameServer | None]":
    """One sandbox serves all tests."""
    from quarters.core.messages import InputError
    from quarters.drivers.remote.server import GameServer
    from quarters.drivers.sandbox.sandbox import Sandbox
    from quarters.project.project import open_project

    program = pytestconfig.getoption("--program")
    with ExitStack() as stack:
        try:
            submission: Project | GameServer | None = open_project(program) if program else None
            if submission and not pytestconfig.getoption("--trusted"):
                project = cast("Project", submission)
                sandbox = stack.enter_context(closing(Sandbox(project, "en")))
                sandbox.start()
                submission = GameServer(sandbox, project, "en")
        except InputError as error:
            pytest.exit(f"--program: {error}", pytest.ExitCode.USAGE_ERROR)
        yield submission


@pytest.fixture
def play(
    request: pytest.FixtureRequest,
    tmp_path_factory: pytest.TempPathFactory,
    _quarters_submission: "Project | GameServer | None",
) -> Iterator[Callable[..., "Game"]]:
    """Starts a Game as quarters.start does, with seed 1, and closes it after the test."""
    from quarters.checking.player import Player

    with closing(Player(_quarters_submission)) as player:
        request.node.stash[_PLAYER] = player
        request.node.stash[_FOLDERS] = tmp_path_factory
        yield player.__call__  # the rest of it is no public surface


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    player = item.stash.get(_PLAYER, None)
    if report.when != "call" or not player:
        return report
    if report.passed and (reason := player.cut_off_report()):
        report.outcome, report.longrepr = (
            "failed",
            f"The game was cut off, so this proves nothing.\n{reason}",
        )
    if report.failed and (advice := player.package_advice()):
        report.sections.append(("Sandbox", "\n".join(advice)))
    if report.failed and (recording := player.recording()):
        from quarters.recordings.file import SUFFIX, save

        path = item.stash[_FOLDERS].mktemp("recording") / f"failure{SUFFIX}"
        with suppress(ValueError):  # draws that no file can hold
            save(recording, path)
            report.sections.append(("Watch what I tried", f'quarters replay "{path}"'))
    return report
