import pytest

from games.mines.lessons.exercises import BestGuess, FindMine, FindSafe
from games.mines.rules import FLAG
from games.mines.solver.hint import examine, hint
from games.mines.solver.risk import risks
from games.mines.solver.steps import Pattern, main_pattern
from tests.training.lessons.answers import positions, slug
from training.lessons.catalogue import lesson_for, lessons_of


def test_the_course_has_a_lesson_for_every_pattern():
    assert len(lessons_of("mines")) >= 10
    assert all(lesson_for("mines", pattern.value) for pattern in Pattern)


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
