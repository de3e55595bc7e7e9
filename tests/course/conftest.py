import pytest

from quarters import Game
from quarters.core.settings import Settings
from rig.lessons import COURSE, program, varied


@pytest.fixture
def start(cleanup):
    """A lesson's stage, or its program with variants, on its first frame."""

    def run(lesson, stage=None, variants=(), language="en"):
        page = COURSE[lesson].page(language)
        project = varied(program(page, stage), page, *variants)
        game = cleanup.enter_context(Game(project, Settings(seed=1)))
        game.step()
        return game

    return run
