import pytest

from games.mines.solver import patterns
from games.mines.solver.clues import ClueGraph, closed_cells, read
from tests.games.mines.solver.examples import EXAMPLES, cells_marked, position_in, turns


def steps_in(picture, mines_left):
    position, mines = position_in(picture, mines_left), cells_marked(picture, "F")
    unknown = closed_cells(position) - mines
    clues = [read(position, cell, unknown, mines) for cell, mark in enumerate(position.view) if mark.isdigit()]
    if mines_left:
        return list(patterns.counting(clues, unknown, mines_left))
    return (
        list(patterns.singles(clues))
        or patterns.pairs(position, ClueGraph(clues))
        or list(patterns.triples(ClueGraph(clues)))
    )


@pytest.mark.parametrize(("name", "example", "mines_left"), EXAMPLES)
def test_each_pattern_is_one_step_with_its_usual_name_however_it_is_turned(name, example, mines_left):
    for picture in turns(example):
        (step,) = steps_in(picture, mines_left)
        assert (step.pattern, step.mines, step.safe) == (name, cells_marked(picture, "*"), cells_marked(picture, "s"))


def test_numbers_that_meet_over_the_end_of_a_row_are_no_row():
    assert "1-2-1" not in {step.pattern for step in steps_in("####/##12/1###", None)}
