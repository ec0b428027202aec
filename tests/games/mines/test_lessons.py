import pytest

from games.mines.lessons.exercises import BestGuess, FindMine, FindSafe
from games.mines.rules import FLAG
from games.mines.solver.analysis import analyse
from games.mines.solver.hint import examine, hint
from games.mines.solver.risk import risks
from games.mines.solver.steps import Pattern, main_pattern
from tests.support import text
from tests.training.lessons.answers import positions, slug
from training.lessons.catalogue import find_lesson, lesson_for, lessons_of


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
    if lesson.patterns and not isinstance(lesson.example.exercise, BestGuess):
        panels = lesson.example.exercise.page(lesson.example.answer)["question"].explanation.parts[0].panels
        row, col = map(int, lesson.example.answer.split(","))
        position = lesson.example.exercise.position
        assert main_pattern(examine(position, position.grid.cell(row, col)).steps) in taught
        assert len(panels) <= 5


def right_cells(exercise):
    grid = exercise.position.grid
    return {cell for cell in exercise.risks if exercise.is_right("{},{}".format(*grid.place(cell)))}


def safest_cells(exercise):
    return {cell for cell, risk in exercise.risks.items() if risk == min(exercise.risks.values())}


GUESSING_WELL, CHOOSING = (find_lesson("mines", each) for each in ("guessing", "choosing-a-guess"))


@pytest.mark.parametrize("exercise", positions(GUESSING_WELL) + positions(CHOOSING), ids=lambda each: each.rows)
def test_a_guess_is_right_if_and_only_if_no_click_wins_more(exercise):
    chances = analyse(exercise.position).win_chances
    assert right_cells(exercise) == {cell for cell, chance in chances.items() if chance == max(chances.values())}


def test_the_lowest_risk_solves_the_first_lesson_on_guessing_and_not_the_second():
    assert all(safest_cells(each) == right_cells(each) for each in GUESSING_WELL.exercises)
    assert all(safest_cells(each) - right_cells(each) for each in positions(CHOOSING))


@pytest.mark.parametrize(
    ("number", "answer", "words"),
    [
        (1, "2,0", "safe in 2 of the 3 ways, so its risk is 33.3%. Its number is already known"),
        (2, "3,3", "You win in 3 of the 7. A best guess is row 3, column 4. It is safe in 4 of the 7 ways"),
        (2, "2,3", "If it is safe, you need no other guess. You win in 4 of the 7."),
        (3, "3,0", "It is in a 50/50"),
        (4, "2,1", "After it, you may have to guess again. You win in 8 of the 30. A best guess is row 3, column 1."),
    ],
)
def test_each_idea_in_choosing_a_guess_is_explained(guest, number, answer, words):
    assert words in text(guest.get(CHOOSING.get_absolute_url(), {"position": number, "tried": answer}))


def proofs(position):
    return [steps for cell in risks(position) if (steps := examine(position, cell).steps)]
