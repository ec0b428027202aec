import pytest

from games.bulls.solver.steps import Pattern as BullsPattern
from games.mines.rules import FLAG
from games.mines.solver.hint import examine, hint
from games.mines.solver.risk import risks
from games.mines.solver.steps import Pattern, main_pattern
from tests.support import text
from tests.training.lessons.answers import an_answer, every_answer, solve
from training.lessons.catalogue import LESSONS, lesson_for, lessons_of
from training.lessons.mines.exercises import BestGuess, FindMine, FindSafe


def slug(lesson):
    return lesson.slug


def positions(lesson):
    return [lesson.example.exercise, *lesson.exercises]


def test_each_game_has_a_course_with_a_lesson_for_every_pattern():
    assert len(lessons_of("mines")) >= 10
    assert len(lessons_of("bulls")) >= 6
    assert len(set(map(slug, LESSONS))) == len(LESSONS)
    assert all(lesson_for("mines", pattern.value) for pattern in Pattern)
    assert all(lesson_for("bulls", pattern.value) for pattern in BullsPattern)


@pytest.mark.parametrize("lesson", LESSONS, ids=slug)
def test_its_example_is_right_and_no_position_is_solved_by_most_answers(lesson):
    assert lesson.example.exercise.is_right(lesson.example.answer)
    for exercise in lesson.exercises:
        answers = every_answer(exercise)
        assert 0 < sum(map(exercise.is_right, answers)) <= 0.6 * len(answers), exercise


@pytest.mark.parametrize("lesson", lessons_of("mines"), ids=slug)
def test_a_board_needs_what_its_lesson_teaches_and_has_no_wrong_flag(lesson):
    taught = lesson.patterns or [Pattern.ALL_MINES, Pattern.ALL_SAFE]
    for exercise in positions(lesson):
        position = exercise.position
        assert all(risk == 1 for cell, risk in risks(position).items() if position.view[cell] == FLAG)
        if isinstance(exercise, FindSafe):
            assert main_pattern(hint(position).steps) in taught, exercise
        elif isinstance(exercise, FindMine):
            assert any(main_pattern(steps) is Pattern.ALL_MINES for steps in proofs(position)), exercise
        else:
            assert isinstance(exercise, BestGuess)
            assert hint(position).risk > 0
    if lesson.patterns:
        panels = lesson.example.exercise.page(lesson.example.answer)["question"].explanation.parts[0].panels
        row, col = map(int, lesson.example.answer.split(","))
        position = lesson.example.exercise.position
        assert main_pattern(examine(position, position.grid.cell(row, col)).steps) in taught
        assert len(panels) <= 5


def proofs(position):
    return [steps for cell in risks(position) if (steps := examine(position, cell).steps)]


@pytest.mark.parametrize("lesson", LESSONS, ids=slug)
def test_a_right_and_a_wrong_try_at_each_position_are_explained(lesson):
    for exercise in positions(lesson):
        for answer in (an_answer(exercise), an_answer(exercise, right=False)):
            shown = exercise.page(answer)
            assert shown["question"].explanation.parts if "question" in shown else shown["reasons"], exercise


@pytest.mark.parametrize("lesson", LESSONS, ids=slug)
def test_it_can_be_taken_to_its_end(guest, lesson):
    assert "Right! You have finished this lesson." in text(solve(guest, lesson))
