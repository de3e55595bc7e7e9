"""What a program has written is in its file when the run ends, however it ends."""

import shelve

import pytest

from quarters.core.settings import Settings
from quarters.hosts.headless import HeadlessHost
from quarters.hosts.native import NativeViewer
from quarters.project.project import open_project
from quarters.runtime.run import Run


@pytest.fixture
def run_in_place(project):
    runs = []

    def prepare(source):
        host = HeadlessHost(NativeViewer(), lambda stream, text: None)
        runs.append(Run(open_project(project(source)), Settings(), host, in_place=True))
        host.on_idle = runs[-1].stop
        return runs[-1]

    yield prepare
    for run in runs:
        run.globals["f"].close()


@pytest.mark.parametrize(
    "ending", ["", "1 / 0", "import sys; sys.exit(3)", "import turtle; turtle.done()"]
)
@pytest.mark.parametrize(
    "opening",
    [
        "f = open('high.txt', 'w')",
        "import pathlib; f = pathlib.Path('high.txt').open('a')",
        "import codecs; f = codecs.open('high.txt', 'w', 'utf-8')",
        "import os; f = os.fdopen(os.open('high.txt', os.O_WRONLY | os.O_CREAT), 'w')",
    ],
)
def test_a_file_that_is_left_open_holds_what_was_written(run_in_place, opening, ending):
    run = run_in_place(f"{opening}\nf.write('60')\n{ending}")
    run.play()
    assert (run.session.folder / "high.txt").read_text() == "60"


def test_a_shelf_that_is_left_open_holds_what_was_stored(run_in_place):
    run = run_in_place(
        "import shelve; f = shelve.open('s', writeback=True); f['all'] = []; f['all'].append(60)"
    )
    run.play()
    with shelve.open(str(run.session.folder / "s"), "r") as shelf:
        assert dict(shelf) == {"all": [60]}


def test_a_shelf_that_is_left_open_writes_nothing_where_the_run_was_started(
    run_in_place, tmp_path_factory, monkeypatch
):
    monkeypatch.chdir(started_in := tmp_path_factory.mktemp("elsewhere"))
    run = run_in_place("import shelve; f = shelve.open('s'); f['all'] = 60")
    run.play()
    run.globals["f"].close()
    assert list(started_in.iterdir()) == []


def test_a_run_knows_which_files_are_open_for_writing(run_in_place):
    run = run_in_place(
        """
        import os
        with open("closed.txt", "w") as closed, open("main.py") as read:
            pass
        f = open("high.txt", "w")
        os.chdir("..")
        """
    )
    run.play()
    assert run.open_for_writing() == {run.session.folder / "high.txt"}
    run.globals["f"].close()
    assert run.open_for_writing() == set()


def test_a_program_that_is_abandoned_in_its_window_keeps_its_score(in_window, project):
    folder = project(
        """
        import pygame, select
        pygame.display.set_mode((100, 100))
        pygame.display.flip()
        f = open("high.txt", "w")
        f.write("60")
        print("ready")
        select.select([], [], [])
        """
    )
    game = in_window(folder)
    game.until(lambda: "ready" in game.output())
    game.press_close_button()
    assert game.status() == 0
    assert (folder / "high.txt").read_text() == "60"
