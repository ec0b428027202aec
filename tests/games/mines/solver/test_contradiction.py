from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.mines.solver.contradiction import Cause, Problem, analysis_or_cause
from tests.games.mines.boards import (
    LARGEST,
    after,
    fitting_layouts,
    numbers,
    opens,
    position_of,
    random_layout,
    safe_cells,
    small_positions,
)


def fits(position, heeded, *, total):
    return next(fitting_layouts(position, heeded, total=total), None) is not None


@pytest.mark.parametrize(
    ("view", "mines", "cause"),
    [
        ("4#/##", 3, Cause(Problem.NUMBER_TOO_HIGH, (0,), 3)),
        ("####1/03###", 3, Cause(Problem.NUMBERS_CLASH, (5, 6))),
        ("2#/##", 1, Cause(Problem.TOO_FEW_MINES, limit=2)),
        ("1##/###", 4, Cause(Problem.TOO_MANY_MINES, limit=3)),
    ],
)
def test_each_kind_of_cause(view, mines, cause):
    assert analysis_or_cause(position_of(view.split("/"), mines)) == cause


@settings(max_examples=300)
@given(small_positions(8), st.randoms(use_true_random=True))
def test_the_cause_of_a_spoiled_position_is_true_by_brute_force(position, rng):
    view = list(position.view)
    if numbers(position) and rng.random() < 0.6:
        cell = rng.choice(numbers(position))
        view[cell] = str(min(abs(int(view[cell]) + rng.choice([-1, 1])), 8))
    position = replace(position, view="".join(view), mine_count=abs(position.mine_count + rng.randint(-2, 2)))
    found, heeded = analysis_or_cause(position), numbers(position)
    assert isinstance(found, Cause) != fits(position, heeded, total=True)
    if not isinstance(found, Cause):
        return
    totals = {len(mines) for mines in fitting_layouts(position, heeded, total=False)}
    if totals:
        nearest = {Problem.TOO_FEW_MINES: min(totals), Problem.TOO_MANY_MINES: max(totals), Problem.IMPOSSIBLE_TOTAL: 0}
        assert found.limit == nearest[found.problem]
    else:
        assert not fits(position, found.cells, total=False)
        assert all(fits(position, set(found.cells) - {cell}, total=False) for cell in found.cells)


def test_one_wrong_number_on_the_largest_board_is_narrowed_down_to_a_few():
    layout = random_layout(LARGEST, 400, Random(1))
    solved = after(layout, opens(*safe_cells(layout)))
    wrong = solved.view.index("2", 1200)
    found = analysis_or_cause(replace(solved, view=f"{solved.view[:wrong]}1{solved.view[wrong + 1 :]}"))
    assert (found.problem, wrong in found.cells, len(found.cells) <= 4) == (Problem.NUMBERS_CLASH, True, True)
