from random import Random

import pytest
from hypothesis import given, settings

from games.mines.generator import deal
from games.mines.grid import Grid
from games.mines.solver.budget import OverBudget
from games.mines.solver.hint import Hint, examine, hint, safest
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import risks
from games.mines.solver.steps import Pattern, main_pattern
from tests.cases import MINES
from tests.games.mines.boards import (
    EXPERT,
    LARGEST,
    after,
    brute_force_risks,
    hard_positions,
    opens,
    position_of,
    random_layout,
    scattered,
    small_positions,
)
from tests.games.mines.solver.proofs import check_steps


def check(position, found):
    check_steps(position, found.steps)
    if found.risk in (0, 1):
        assert found.cell in (found.steps[-1].mines if found.risk else found.steps[-1].safe)
    else:
        assert not found.steps


def names(found):
    return [step.pattern for step in found.steps]


def test_two_numbers_prove_a_cell_safe():
    found = hint(position_of(["11#", "###"], 1), 2)
    assert (found.cell, names(found)) == (2, ["1-1"])
    assert [clue.origin for clue in found.steps[0].clues] == [0, 1]


def test_the_mine_total_proves_a_cell_safe():
    found = hint(position_of(["1##", "###"], 1), 2)
    assert (found.cell, names(found), found.steps[0].by_total) == (2, ["counting"], True)


def test_a_mine_is_found_before_it_is_used_whether_or_not_it_is_flagged():
    for row in ("1##", "1F#"):
        assert names(hint(position_of(["111", row], 1))) == ["all-mines", "all-safe"]


def test_a_simple_pattern_far_away_comes_before_a_harder_one_nearby():
    position = position_of(["########", "12111###", "00001##0"], 4)
    assert main_pattern(hint(position, 0).steps) is Pattern.ALL_SAFE


def test_among_equally_easy_cells_the_hint_is_near_the_last_click():
    position = position_of(["#########", "#1000001#", "#########"], 2)
    assert [hint(position, near).cell for near in (2, 24)] == [2, 24]


def test_an_unflagged_safe_cell_comes_before_a_wrongly_flagged_one():
    assert hint(position_of(["11F", "###"], 1)).cell == 5
    assert hint(position_of(["11F", "##F"], 1), 2).cell == 2


def test_with_no_safe_cell_the_safest_is_the_lowest_risk():
    assert safest(position_of(["1###", "####"], 2), 2) == Hint(2, 0.25)


@pytest.mark.parametrize("case", MINES["positions"])
def test_hints_match_the_cases(case):
    expected = [risk for row in case["probabilities"] for risk in row]
    found = safest(position_of(case["view"], case["mines"]))
    assert found.risk == pytest.approx(min(risk for risk in expected if risk is not None), abs=1e-9)
    assert found.risk == pytest.approx(expected[found.cell], abs=1e-9)
    if case["safe_only_by_mine_count"]:
        assert any(step.by_total for step in found.steps)


@settings(max_examples=300)
@given(small_positions(10))
def test_a_hint_is_right_and_each_step_follows_from_its_premises(position):
    expected, found = brute_force_risks(position), safest(position)
    assert found.risk == expected[found.cell] == min(expected.values())
    check(position, found)


@settings(max_examples=150)
@given(small_positions(10))
def test_any_cell_that_is_asked_about_gets_its_exact_risk_and_if_certain_its_steps(position):
    for cell, risk in brute_force_risks(position).items():
        found = examine(position, cell)
        assert (found.cell, found.risk) == (cell, risk)
        check(position, found)


def test_every_pattern_turns_up_in_play_and_every_step_follows():
    seen = set()
    for position in hard_positions(Grid(7, 7), 12, 120, Random(1)):
        harder = Knowledge(position).unknown  # than one number at a time
        for cell, risk in risks(position).items():
            if risk in (0, 1) and cell in harder:
                found = examine(position, cell)
                check(position, found)
                seen.update(names(found))
    assert seen == set(Pattern)


def test_expert_play_always_gets_a_hint_whose_steps_follow():
    for position in hard_positions(EXPERT, 99, 4, Random(2)):
        found, odds = safest(position), risks(position)
        assert found.risk == odds[found.cell] == min(odds.values())
        check(position, found)


def test_hints_alone_clear_a_no_guess_expert_board_almost_wholly_by_named_patterns():
    layout = deal(EXPERT, 99, 200, Random(1), no_guess=True)
    position, found, patterns = after(layout, opens(200)), Hint(200, 0), []
    while not position.won:
        found = hint(position, found.cell)
        patterns.append(main_pattern(found.steps))
        position = after(layout, opens(found.cell), position)
    assert sum(pattern is not Pattern.CASES for pattern in patterns) >= 0.95 * len(patterns)


def test_past_the_budget_there_is_no_hint():
    layout = random_layout(LARGEST, 900, Random(2))
    lattice = [LARGEST.cell(row, col) for row in range(1, 49, 2) for col in range(1, 49, 2)]
    cells = [cell for cell in lattice if not layout.is_mine(cell) and 2 < layout.number(cell) < 6]
    position = after(layout, opens(*cells))
    assert hint(position) is examine(position, 0) is None


def test_an_easy_safe_cell_is_found_on_a_board_too_hard_to_count():
    rng = Random(2)
    layout = random_layout(LARGEST, 900, rng)
    position = after(layout, opens(*scattered(layout, 900, rng)))
    with pytest.raises(OverBudget):
        risks(position)
    found = hint(position)
    assert found.risk == 0
    check(position, found)
