from collections import Counter
from math import comb
from random import Random, SystemRandom

import ms_toollib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.refusal import Refusal
from games.mines.generator import deal, deal_near, fair_start, typical_bbbv
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import play
from games.mines.solver.risk import risks
from tests.games.mines.boards import EXPERT, LARGEST, after, layouts, opens, safe_cells

LEVELS = [(Grid(9, 9), 10, 2), (Grid(16, 16), 40, 30), (EXPERT, 99, 100)]


def needs_no_guess(layout, first):
    """Play by exact counting, which sees only the position and shares no reasoning with the generator."""
    position = after(layout, opens(first))
    while not position.won:
        safe = [cell for cell, risk in risks(position).items() if risk == 0]
        if not safe:
            return False
        for click in opens(*safe):
            position = play(layout, position, click)
    return True


@given(st.integers(2, 12), st.integers(2, 12), st.data())
def test_the_first_cell_is_safe_and_a_zero_wherever_there_is_room(rows, cols, data):
    grid = Grid(rows, cols)
    first, mines = data.draw(st.integers(0, grid.size - 1)), data.draw(st.integers(1, grid.size - 1))
    layout = deal(grid, mines, first, Random(data.draw(st.integers())))
    assert (layout.grid, layout.mine_count, layout.is_mine(first)) == (grid, mines, False)
    assert (layout.number(first) == 0) == (mines < grid.size - len(grid.neighbours[first]))


def test_every_layout_is_equally_likely():
    rng, kinds = Random(1), comb(8, 3)
    seen = Counter(deal(Grid(3, 4), 3, 0, rng) for _ in range(200 * kinds))
    assert len(seen) == kinds
    assert sum((count - 200) ** 2 / 200 for count in seen.values()) < 93  # χ² with 55 degrees, p = 0.001


def test_the_systems_random_source_deals_a_new_board_each_time():
    assert len({deal(EXPERT, 99, 0, SystemRandom(), no_guess=True) for _ in range(5)}) == 5


@pytest.mark.parametrize("no_guess", [False, True])
def test_boards_are_dealt_again_until_they_meet_the_3bv_floor(no_guess):
    rng = Random(2)
    assert all(deal(Grid(9, 9), 10, 40, rng, no_guess=no_guess, min_bbbv=25).bbbv() >= 25 for _ in range(10))


def test_a_floor_out_of_reach_is_refused():
    with pytest.raises(Refusal, match="3BV of at least 80"):
        deal(Grid(9, 9), 10, 40, Random(3), min_bbbv=80)


@pytest.mark.parametrize("mines", [-1, 0, 81])
def test_a_mine_count_that_does_not_fit_is_refused(mines):
    with pytest.raises(Refusal, match="1 to 80 mines"):
        deal(Grid(9, 9), mines, 0, Random(4))


def test_the_check_for_guesses_fails_most_ordinary_expert_boards():
    rng = Random(5)
    assert sum(needs_no_guess(deal(EXPERT, 99, 200, rng), 200) for _ in range(10)) < 5


@pytest.mark.parametrize(("grid", "mines", "floor"), LEVELS)
def test_no_guess_boards_need_no_guess_at_every_level(grid, mines, floor):
    rng = Random(6)
    for first in [0, *rng.sample(range(grid.size), 14)]:
        layout = deal(grid, mines, first, rng, no_guess=True, min_bbbv=floor)
        board = [
            [-1 if layout.is_mine(cell) else layout.number(cell) for cell in range(start, start + grid.cols)]
            for start in range(0, grid.size, grid.cols)
        ]
        assert (layout.mine_count, layout.number(first)) == (mines, 0)
        assert needs_no_guess(layout, first)
        assert ms_toollib.is_solvable(board, *grid.place(first))


@pytest.mark.parametrize(
    ("grid", "mines"),
    [(EXPERT, 140), (EXPERT, 200), (LARGEST, 520), (Grid(9, 9), 35), (Grid(50, 2), 20), (Grid(3, 50), 40)],
)
def test_dense_large_and_narrow_no_guess_boards_need_no_guess(grid, mines):
    rng = Random(7)
    for first in (0, rng.randrange(grid.size), grid.size - 2):
        layout = deal(grid, mines, first, rng, no_guess=True)
        assert (layout.mine_count, layout.is_mine(first), layout.number(first)) == (mines, False, 0)
        assert needs_no_guess(layout, first)


def test_small_crowded_no_guess_boards_need_no_guess():
    rng = Random(8)
    for _ in range(200):
        grid = Grid(rng.randint(4, 7), rng.randint(4, 7))
        first, mines = rng.randrange(grid.size), rng.randint(1, grid.size // 3)
        assert needs_no_guess(deal(grid, mines, first, rng, no_guess=True), first)


def test_140_mines_on_the_expert_board_work_from_every_first_cell():
    rng = Random(9)
    assert all(deal(EXPERT, 140, first, rng, no_guess=True).mine_count == 140 for first in range(EXPERT.size))


@pytest.mark.parametrize(
    ("grid", "mines", "first"),
    [
        (Grid(2, 3), 1, 0),
        (Grid(3, 3), 7, 0),
        (Grid(2, 50), 1, 50),
        (Grid(2, 50), 21, 25),
        (EXPERT, 475, 200),
        (LARGEST, 2495, 1275),
    ],
)
def test_a_refusal_names_a_mine_count_that_works(grid, mines, first):
    rng = Random(10)
    with pytest.raises(Refusal, match=f"with {mines} mines was found") as refusal:
        deal(grid, mines, first, rng, no_guess=True)
    works = refusal.value.details["works"]
    for _ in range(3):
        assert needs_no_guess(deal(grid, works, first, rng, no_guess=True), first)


@pytest.mark.parametrize(("grid", "first"), [(Grid(2, 2), 0), (Grid(3, 3), 4)])
def test_a_cell_that_touches_every_other_works_only_by_winning_at_once(grid, first):
    with pytest.raises(Refusal, match=f"no mine count .* except {grid.size - 1}, which wins at once"):
        deal(grid, 1, first, Random(11), no_guess=True)
    assert after(deal(grid, grid.size - 1, first, Random(11), no_guess=True), opens(first)).won


def test_a_fair_start_is_a_zero_of_the_largest_opening():
    assert fair_start(Layout.from_rows(["..*.....", "..*....."])) == 4


def test_a_fair_start_is_a_number_when_the_opening_would_win():
    assert fair_start(Layout.from_rows(["...*", "...*"])) == 2


@given(layouts(7))
def test_a_fair_start_opens_as_much_as_any_cell_that_does_not_end_the_game(layout):
    starts = {cell: after(layout, opens(cell)) for cell in safe_cells(layout)}
    left = {cell: start.closed_count for cell, start in starts.items() if not start.won}
    assert left[fair_start(layout)] == min(left.values())


def test_a_layout_that_any_safe_click_wins_has_no_fair_start():
    with pytest.raises(Refusal, match="won by its first click"):
        fair_start(Layout.from_rows(["**", "*."]))


@pytest.mark.parametrize(
    ("rows", "cols", "mines", "share"), [(9, 9, 10, 0), (9, 9, 35, 0), (16, 30, 99, 0), (40, 40, 250, 0.02)]
)
def test_an_events_boards_need_no_guess_and_are_close_to_its_3bv(rows, cols, mines, share):
    grid, rng = Grid(rows, cols), Random(1)
    bbbv = typical_bbbv(grid, mines, grid.centre, rng, min_bbbv=2)
    layouts = [deal_near(grid, mines, grid.centre, rng, min_bbbv=2, bbbv=bbbv) for _ in range(3)]
    assert len(set(layouts)) == 3
    assert all(abs(layout.bbbv() - bbbv) <= max(1, share * bbbv) for layout in layouts)
    assert all(needs_no_guess(layout, grid.centre) for layout in layouts)
