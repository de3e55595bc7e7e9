"""Each lesson's exercises, against right answers, wrong ones and the untouched game."""

import pytest

from quarters.checking.exercise import BUILT_IN, FOLDER, open_exercise
from quarters.checking.judge import judge
from quarters.checking.player import Player
from quarters.project.project import Project
from rig.lessons import COURSE
from rig.solutions import ANSWERS, start_of


def failures(name, project):
    exercise = open_exercise(name)
    for check, function in exercise.functions().items():
        verdict = judge(exercise, function, Player(project), "en")
        if not verdict.passed:
            assert ", line " not in verdict.detail, "a failure must be a judgement, not an error"
            yield check.removeprefix("test_"), verdict.detail


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "number"), [(name, n) for name in ANSWERS for n in range(len(ANSWERS[name]))]
)
def test_an_answer_fails_just_the_checks_that_it_should(name, number):
    answer = ANSWERS[name][number]
    found = dict(failures(name, answer.project(name.partition("/")[0])))
    assert list(found) == answer.fails, found


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_untouched_game_fails(name):
    assert next(failures(name, start_of(name.partition("/")[0])), None)


def test_every_lesson_has_three_and_each_has_its_answers_and_hints():
    files = {f"{path.parent.name}/{path.stem}" for path in FOLDER.glob("*/[!_]*.py")}
    assert files == {name.replace("-", "_") for name in BUILT_IN}
    assert all(sum(name.startswith(lesson) for name in BUILT_IN) >= 3 for lesson in COURSE)
    for name in BUILT_IN:
        assert [bool(answer.fails) for answer in ANSWERS[name][:4]] == [False, False, True, True]
        assert all(check.hint for check in open_exercise(name).checks("zh"))


def test_the_tutorials_own_snake_can_be_made_to_pass(tutorials):
    source = (tutorials / "snake" / "snake.py").read_text(encoding="utf-8")

    def failed(text):
        return list(dict(failures("snake/wrap-around", Project("a.py", {"a.py": text.encode()}))))

    assert failed(source) == ["sides", "top_and_bottom", "score"]
    wrapped = "wn.update()\n    head.goto(*((n + 280) % 580 - 280 for n in head.pos()))"
    assert failed(source.replace("wn.update()", wrapped)) == []
