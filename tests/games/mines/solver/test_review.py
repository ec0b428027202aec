from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.mines.generator import deal
from games.mines.layout import Layout
from games.mines.rules import Action, Click, play, targets
from games.mines.solver.budget import Budget
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.review import Judgement, Verdict, review
from games.mines.solver.risk import risk_of_any, risks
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
    assert judged(CORNER, flags(3) + opens(0), dealt=dealt) == (Judgement(1, 0, risk, risk, "first"),)


def test_no_click_is_the_first_when_the_start_has_an_open_area():
    judgements = review(CORNER, after(CORNER, opens(0)), opens(2), dealt=False)
    assert judgements == (Judgement(0, 2, 0, 0, "safe"),)


def test_a_guess_is_needless_when_a_cell_is_safe():
    assert judged(CORNER, opens(0, 4))[-1] == Judgement(1, 4, 1 / 3, 0, "needless_guess")


def test_a_guess_is_forced_when_no_cell_is_safe():
    layout = Layout.from_rows(["...*", "*..."])
    assert judged(layout, opens(0, 4))[-1] == Judgement(1, 4, 1 / 3, 1 / 4, "forced_guess")


@pytest.mark.parametrize(
    ("rows", "clicks", "risk", "lowest"),
    [
        ([".*", ".."], opens(0) + flags(3) + opens(0), 2 / 3, 1 / 3),
        (["*..", "...", "..."], opens(4) + flags(8) + opens(4), 7 / 8, 1 / 8),
    ],
)
def test_a_chords_risk_is_the_chance_that_any_cell_which_it_opens_is_a_mine(rows, clicks, risk, lowest):
    chord = judged(Layout.from_rows(rows), clicks)[-1]
    assert (chord.risk, chord.lowest_risk, chord.mistake) == (risk, lowest, True)


def test_a_forced_guess_is_a_mistake_only_if_it_is_far_riskier_than_it_need_be():
    assert not judged(Layout.from_rows(["...*", "*..."]), opens(0, 4))[-1].mistake  # 1/3 for 1/4
    assert judged(Layout.from_rows(["......*", "*......"]), opens(0, 7))[-1].mistake  # 1/3 for 1/10


@settings(max_examples=200)
@given(small_positions(10), st.data())
def test_the_risk_of_several_cells_agrees_with_brute_force(position, data):
    cells = data.draw(st.sets(st.sampled_from(closed(position)), min_size=1))
    fitting = list(fitting_layouts(position, numbers(position)))
    expected = sum(not cells.isdisjoint(mines) for mines in fitting) / len(fitting)
    assert risk_of_any(Knowledge(position), cells, Budget()) == expected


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
    assert first.verdict is Verdict.FIRST
    assert {judgement.verdict for judgement in rest} == {Verdict.SAFE}


def test_when_the_budget_runs_out_the_last_click_still_has_its_verdict():
    rng = Random(2)
    layout = random_layout(LARGEST, 700, rng)
    *earlier, last = judged(layout, opens(*scattered(layout, 200, rng), layout.marks.index("*")))
    unknown = [judgement for judgement in earlier if judgement.verdict is Verdict.UNKNOWN]
    assert {(judgement.risk, judgement.lowest_risk) for judgement in unknown} == {(None, None)}
    assert last.risk > 0
