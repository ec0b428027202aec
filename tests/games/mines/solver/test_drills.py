from random import Random
from statistics import median

import pytest

from games.mines.generator import deal
from games.mines.layout import Layout
from games.mines.rules import FLAG, HIDDEN
from games.mines.solver.drills import BASE_DIFFICULTY, MOST_LUCK, PATTERNS, drill_from, make_drill
from games.mines.solver.hint import hint
from games.mines.solver.risk import risks
from games.mines.solver.steps import main_pattern
from tests.games.mines.boards import EXPERT, after, lucky_game, opens, position_of
from tests.games.mines.solver.proofs import check_steps
from training.solver_results import HARDEST


def checked(drill):
    position = position_of(drill.position["view"], drill.position["mines"])
    odds = risks(position)
    assert drill.solution["safe"] == [list(position.grid.place(cell)) for cell in sorted(odds) if not odds[cell]] != []
    assert all(odds[cell] == 1 for cell in odds if position.view[cell] == FLAG)
    assert max(position.grid.rows, position.grid.cols) <= 9
    check_steps(position, hint(position).steps)
    return position


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_drill_can_be_chosen_by_pattern_and_luck_seldom_solves_it(pattern):
    drill = make_drill(Random(1), 1000, pattern)
    position = checked(drill)
    assert drill.pattern == pattern == main_pattern(hint(position).steps)
    assert len(drill.solution["safe"]) <= MOST_LUCK * position.view.count(HIDDEN)


@pytest.mark.parametrize("difficulty", range(400, 2001, 200))
def test_drills_are_near_the_difficulty_that_is_asked_for(difficulty):
    rng = Random(difficulty)
    drills = [make_drill(rng, difficulty) for _ in range(7)]
    assert len({checked(drill) for drill in drills}) == 7
    assert median(abs(drill.difficulty - difficulty) for drill in drills) <= 150


def test_the_strongest_players_get_the_hardest_patterns():
    rng = Random(1)
    assert median(make_drill(rng, HARDEST).difficulty for _ in range(7)) >= BASE_DIFFICULTY["combinations"]


def test_a_position_from_an_expert_game_is_cut_to_a_board_of_its_own():
    layout = deal(EXPERT, 99, 200, Random(3), no_guess=True)
    moments = list(lucky_game(layout, 200))[1::8]
    drills = [drill for position, cell in moments if (drill := drill_from(layout, position, cell))]
    assert len({checked(drill) for drill in drills}) >= 0.8 * len(moments)


def test_a_position_with_no_safe_cell_makes_no_drill():
    layout = Layout.from_rows(["*.", "..", ".."])
    assert drill_from(layout, after(layout, opens(4)), 0) is None
