from random import Random
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.mines.generator import deal
from games.mines.layout import Layout
from games.mines.rules import Action, Click, play, targets
from games.mines.solver.budget import Budget
from games.mines.solver.hint import hint
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.review import ClickVerdict, Judgement, review
from games.mines.solver.risk import risk_of_any, risks
from tests.cases import ENDINGS
from tests.games.mines.boards import (
    EXPERT,
    LARGEST,
    after,
    closed,
    fitting_layouts,
    flags,
    layouts,
    lucky_game,
    numbers,
    opens,
    position_of,
    random_layout,
    scattered,
    small_positions,
    untouched,
)

CORNER = Layout.from_rows(["...", "*.."])


def judged(layout, clicks, *, dealt=True):
    return review(layout, untouched(layout), clicks, dealt=dealt)


def test_a_game_of_flags_alone_has_nothing_to_judge():
    assert judged(CORNER, flags(0, 0)) == ()


@pytest.mark.parametrize(("dealt", "risk"), [(True, 0), (False, 1 / 6)])
def test_the_first_open_is_a_risk_only_on_a_given_layout(dealt, risk):
    assert judged(CORNER, flags(3) + opens(0), dealt=dealt) == (Judgement(1, 0, risk, risk, "first", best_cell=0),)


def test_no_click_is_the_first_when_the_start_has_an_open_area():
    judgements = review(CORNER, after(CORNER, opens(0)), opens(2), dealt=False)
    assert judgements == (Judgement(0, 2, 0, 0, "safe", best_cell=2),)


def test_a_guess_is_needless_when_a_cell_is_safe():
    last = judged(Layout.from_rows(["...", "*..", "..."]), opens(0, 4))[-1]
    assert last == Judgement(1, 4, 1 / 3, 0, "needless_guess", True, 5, 2 / 3, 1)


def test_a_needless_guess_that_loses_no_chance_is_no_mistake():
    assert judged(CORNER, opens(0, 4))[-1] == Judgement(1, 4, 1 / 3, 0, "needless_guess", False, 4, 2 / 3, 2 / 3)


def test_a_guess_is_forced_when_no_cell_is_safe():
    layout = Layout.from_rows(["...*", "*..."])
    last = judged(layout, opens(0, 4))[-1]
    assert (last.risk, last.lowest_risk, last.verdict) == (1 / 3, 1 / 4, "forced_guess")


@pytest.mark.parametrize(
    ("rows", "clicks", "risk", "lowest"),
    [
        ([".*.", "...", "..."], opens(0) + flags(3) + opens(0), 2 / 3, 0),
        (["*..", "...", "..."], opens(4) + flags(8) + opens(4), 7 / 8, 1 / 8),
    ],
)
def test_a_chords_risk_is_the_chance_that_any_cell_which_it_opens_is_a_mine(rows, clicks, risk, lowest):
    chord = judged(Layout.from_rows(rows), clicks)[-1]
    assert (chord.risk, chord.lowest_risk, chord.mistake) == (risk, lowest, True)


@pytest.mark.parametrize("case", ENDINGS, ids=lambda case: case["kind"])
def test_in_an_ending_a_mistake_is_a_click_that_gives_away_a_tenth_of_the_chance(case):
    layout, position = Layout.from_rows(case["layout"]), position_of(case["view"], case["mines"])
    wins = {position.grid.cell(row, col): wins for row, col, _mined, wins in case["cells"]}
    best = max(wins.values())
    for cell in wins:
        [click] = review(layout, position, opens(cell), dealt=True)
        assert (click.win_chance, click.best_win_chance) == (wins[cell] / case["layouts"], best / case["layouts"])
        assert click.mistake == (10 * wins[cell] <= 9 * best)
        assert wins[click.best_cell] == best
        assert (click.best_cell == cell) == (wins[cell] == best)


@pytest.mark.parametrize("states", [3_000_000, 0])
def test_a_fifty_fifty_that_nothing_can_resolve_is_no_mistake_even_while_a_cell_is_safe(monkeypatch, states):
    monkeypatch.setattr("games.mines.solver.review.GUESS_STATES_PER_GAME", states)
    rows = ["*.*", "..*", "..*", "***", "", *["." * 29 + "*"] * 11]
    layout = Layout.from_rows([row.ljust(30, ".") for row in rows])
    [click] = review(layout, after(layout, opens(30, 31, 60, 61, 121)), opens(1), dealt=True)
    assert (click.risk, click.verdict, click.mistake) == (0.5, "needless_guess", False)


def test_where_no_search_is_possible_only_a_far_worse_guess_is_a_mistake():
    layout = deal(EXPERT, 99, 93, Random(3))
    stuck = next(each for each, _cell in lucky_game(layout, 93) if numbers(each) and min(risks(each).values()))
    odds = risks(stuck)
    cells = {risk: cell for cell, risk in odds.items() if risk < 1}.values()
    clicks = [review(layout, stuck, opens(cell), dealt=True)[0] for cell in [hint(stuck).cell, *cells]]
    assert {click.win_chance for click in clicks} == {None}
    assert not clicks[0].mistake
    assert min(click.risk - click.lowest_risk for click in clicks if click.mistake) >= 0.1
    assert any(click.risk > click.lowest_risk and not click.mistake for click in clicks)


@settings(max_examples=200)
@given(small_positions(10), st.data())
def test_the_risk_of_several_cells_agrees_with_brute_force(position, data):
    cells = data.draw(st.sets(st.sampled_from(closed(position)), min_size=1))
    fitting = list(fitting_layouts(position, numbers(position)))
    expected = sum(not cells.isdisjoint(mines) for mines in fitting) / len(fitting)
    assert risk_of_any(Knowledge(position), cells, Budget()) == expected


@mock.patch("games.mines.solver.review.GUESS_STATES_PER_GAME", 10_000)  # no verdict or risk rests on that search
@settings(max_examples=200)
@given(layouts(7), st.randoms(use_true_random=True))
def test_every_verdict_agrees_with_solving_its_position_afresh(layout, rng):
    grid, position, clicks, seen = layout.grid, untouched(layout), [], {}
    while not (position.won or position.lost):
        click = Click(rng.choice([Action.OPEN] * 3 + [Action.FLAG]), rng.randrange(grid.size))
        following = play(layout, position, click)
        if following != position and (not following.lost or rng.random() < 0.05):
            if click.action is Action.OPEN:
                seen[len(clicks)] = position
            clicks.append(click)
            position = following

    judgements = judged(layout, tuple(clicks), dealt=False)
    assert [judgement.turn for judgement in judgements] == list(seen)
    for judgement in judgements[1:]:
        odds = risks(seen[judgement.turn])
        risk = risk_of_any(Knowledge(seen[judgement.turn]), targets(seen[judgement.turn], judgement.cell), Budget())
        assert (judgement.risk, judgement.lowest_risk) == (risk, min(odds.values()))
        guess = "forced_guess" if all(odds.values()) else "needless_guess"
        assert judgement.verdict == (guess if risk else "safe")


@pytest.mark.parametrize(("grid", "mines"), [(EXPERT, 99), (LARGEST, 500)])
def test_every_click_of_a_careful_win_on_a_no_guess_board_is_safe(grid, mines):
    layout = deal(grid, mines, 200, Random(1), no_guess=True)
    first, *rest = judged(layout, opens(*(cell for _, cell in lucky_game(layout, 200))))
    assert first.verdict is ClickVerdict.FIRST
    assert {judgement.verdict for judgement in rest} == {ClickVerdict.SAFE}


def test_when_the_budget_runs_out_the_last_click_still_has_its_verdict():
    rng = Random(2)
    layout = random_layout(LARGEST, 700, rng)
    *earlier, last = judged(layout, opens(*scattered(layout, 200, rng), layout.marks.index("*")))
    unknown = [judgement for judgement in earlier if judgement.verdict is ClickVerdict.UNKNOWN]
    assert {(judgement.risk, judgement.lowest_risk) for judgement in unknown} == {(None, None)}
    assert last.risk > 0
