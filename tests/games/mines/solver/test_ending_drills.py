from random import Random

import pytest

from games.mines.generator import deal
from games.mines.layout import Layout
from games.mines.rules import FLAG, HIDDEN, Position
from games.mines.solver.analysis import analyse
from games.mines.solver.ending_drills import GUESSING, ending_drill_from, make_ending_drill
from games.mines.solver.study import study
from tests.games.mines.boards import EXPERT, lucky_game, opens, position_of
from tests.games.mines.solver.test_endings import brute_force_chances


def cells(position, places):
    return {position.grid.cell(row, col) for row, col in places}


@pytest.mark.parametrize("difficulty", [400, 2400])
def test_only_the_best_clicks_are_right_and_the_lowest_risk_often_is_not(difficulty):
    rng, misleading = Random(difficulty), 0
    for _ in range(20):
        drill = make_ending_drill(rng, difficulty)
        position = position_of(drill.position["view"], drill.position["mines"])
        risks, good = analyse(position).risks, cells(position, drill.solution["good"])
        chances = {cell: each for cell, each in brute_force_chances(position).items() if position.view[cell] != FLAG}
        assert drill.solution["win_chances"] == [
            [*position.grid.place(cell), chances[cell]] for cell in sorted(chances)
        ]
        assert good == {cell for cell in chances if chances[cell] == max(chances.values())}
        assert len(good) <= len(chances) / 2
        assert all(risk > 0 and (risk == 1) == (position.view[cell] == FLAG) for cell, risk in risks.items())
        misleading += all(risks[cell] > min(risks.values()) for cell in good)
    assert 5 <= misleading < 20


def poor_guesses(games):
    """In the exact endings of expert games, the worst click wherever it is a mistake."""
    for seed in range(games):
        layout = deal(EXPERT, 99, 200, Random(seed), no_guess=False)
        for position, _cell in lucky_game(layout, 200):
            if position.closed_count < 115 and (found := analyse(position)).best.risk and found.win_chances:
                shares = {cell: each / found.best.guess.win_chance for cell, each in found.win_chances.items() if each}
                if min(shares.values()) < 0.89:
                    yield layout, position, shares


def test_a_poor_guess_at_expert_is_cut_to_a_small_board_on_which_each_click_is_as_good_as_it_was():
    sizes = []
    for layout, position, shares in poor_guesses(12):
        drill = ending_drill_from(layout, position, [min(shares, key=shares.get)])
        chances = [chance for _row, _col, chance in drill.solution["win_chances"]]
        poor = sorted(chance / max(chances) for chance in chances if chance < max(chances))
        assert poor[0] == pytest.approx(min(shares.values()))
        assert {round(each, 9) for each in poor} <= {round(each, 9) for each in shares.values()}
        sizes.append(len("".join(drill.position["view"])))
    assert len(sizes) >= 3
    assert min(sizes) <= 81


@pytest.mark.parametrize(("cell", "missed"), [(0, [GUESSING]), (5, []), (7, [])], ids=["poor", "best", "a sure mine"])
def test_a_study_finds_a_poor_guess_but_not_a_best_click_that_lost(cell, missed):
    layout = Layout.from_rows(["*....", "*.**.", ".....", "....."])
    found = study(layout, Position(layout.grid, 4, HIDDEN * 10 + "12221" + "00000"), opens(cell), dealt=False)
    assert [each.pattern for each in found.missed_patterns] == missed
