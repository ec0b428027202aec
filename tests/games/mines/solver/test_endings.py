"""The best guess. Exact endings are checked against a brute force that shares nothing with the search."""

from collections import defaultdict
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings

from games.mines.solver.analysis import analyse
from games.mines.solver.budget import Budget
from games.mines.solver.ending import Ending
from games.mines.solver.guess import GUESS_STATES, Reason
from games.mines.solver.hint import hint
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import LayoutCount, risks
from tests.cases import ENDINGS
from tests.games.mines.boards import (
    EXPERT,
    closed,
    fitting_layouts,
    hard_positions,
    numbers,
    position_of,
    small_positions,
)


def brute_force_chances(position):
    """Tries every click against every layout, in every order, with no pruning."""
    neighbours = position.grid.neighbours

    def wins_after(cell, layouts, cells):
        by_number = defaultdict(list)
        for mines in layouts:
            if cell not in mines:
                by_number[len(mines.intersection(neighbours[cell]))].append(mines)
        return sum(wins(tuple(part), cells - {cell}) for part in by_number.values())

    @cache
    def wins(layouts, cells):
        return 1 if len(layouts) == 1 else max(wins_after(cell, layouts, cells) for cell in cells)

    layouts, cells = tuple(map(frozenset, fitting_layouts(position, numbers(position)))), frozenset(closed(position))
    return {cell: wins_after(cell, layouts, cells) / len(layouts) for cell in cells}


@pytest.mark.parametrize("case", ENDINGS, ids=lambda case: case["kind"])
def test_each_clicks_chance_matches_the_cases_and_the_hint_is_a_best_click(case):
    position = position_of(case["view"], case["mines"])
    expected = {position.grid.cell(row, col): wins / case["layouts"] for row, col, _mined, wins in case["cells"]}
    assert analyse(position).win_chances == dict.fromkeys(closed(position), 0) | expected
    found = hint(position)
    assert found.guess.win_chance == expected[found.cell] == max(expected.values())
    assert (found.risk > found.guess.lowest_risk) == (case["kind"] == "riskier_is_best")


@settings(max_examples=200)
@given(small_positions(8))
def test_each_clicks_chance_equals_brute_force(position):
    expected, analysis = brute_force_chances(position), analyse(position)
    assert analysis.win_chances == expected
    assert expected[analysis.best.cell] == expected[hint(position).cell] == max(expected.values())


def test_every_ending_of_up_to_500_layouts_in_expert_play_is_exact():
    sizes = []
    for position in hard_positions(EXPERT, 99, 12, Random(4)):
        known = Knowledge(position)
        known.learn(risks(position))
        if not known.safe and (layouts := LayoutCount(known, Budget()).total) <= 500:
            assert Ending(known, Budget(GUESS_STATES)).exact
            sizes.append(layouts)
    assert max(sizes) > 100


def test_an_ending_that_splits_is_exact_with_thousands_of_layouts():
    assert hint(position_of(["1#1" * 13] * 2, 13)).guess.win_chance == 1 / 8192


def test_a_fifty_fifty_that_nothing_can_resolve_is_taken_at_once():
    found = hint(position_of([row.ljust(30, "#") for row in ["###", "14#", "25#", *[""] * 13]], 99))
    assert (found.cell in (0, 1), found.risk, found.guess.reason) == (True, 0.5, Reason.UNAVOIDABLE)


def test_looking_ahead_sometimes_prefers_a_cell_that_is_a_little_riskier():
    stuck = [position for position in hard_positions(EXPERT, 99, 6, Random(1)) if min(risks(position).values())]
    riskier = [found for found in map(hint, stuck) if found.guess.reason is Reason.TELLS_MORE]
    assert riskier
    assert all(found.risk > found.guess.lowest_risk and found.guess.win_chance is None for found in riskier)


def test_an_untouched_board_with_no_safe_first_click_is_begun_in_a_corner():
    assert hint(position_of(["#" * 30] * 16, 99)).cell in (0, 29, 450, 479)
