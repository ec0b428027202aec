"""What every lesson of every game must do."""

import pytest

from tests.support import text
from tests.training.lessons.answers import an_answer, every_answer, positions, slug, solve
from training import registry

LESSONS = [lesson for lessons in registry.LESSONS.values() for lesson in lessons]


def test_no_two_lessons_share_a_slug():
    assert len(set(map(slug, LESSONS))) == len(LESSONS)


@pytest.mark.parametrize("lesson", LESSONS, ids=slug)
def test_its_example_is_right_and_no_position_is_solved_by_most_answers(lesson):
    assert lesson.example.exercise.is_right(lesson.example.answer)
    for exercise in lesson.exercises:
        answers = every_answer(exercise)
        assert 0 < sum(map(exercise.is_right, answers)) <= 0.6 * len(answers), exercise


@pytest.mark.parametrize("lesson", LESSONS, ids=slug)
def test_a_right_and_a_wrong_try_at_each_position_are_explained(lesson):
    for exercise in positions(lesson):
        for answer in (an_answer(exercise), an_answer(exercise, right=False)):
            shown = exercise.page(answer)
            assert shown["question"].explanation.parts if "question" in shown else shown["reasons"], exercise


@pytest.mark.parametrize("lesson", LESSONS, ids=slug)
def test_it_can_be_taken_to_its_end(guest, lesson):
    assert "Right! You have finished this lesson." in text(solve(guest, lesson))
