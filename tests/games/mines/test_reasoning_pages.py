from random import Random

import pytest

from games.mines.models import Board
from games.mines.replay import Replay
from games.mines.solver.budget import OverBudget
from tests.cases import ENDINGS
from tests.games.mines.boards import EXPERT, after, opens, random_layout, safe_cells, untouched
from tests.support import text

COIN_TOSS = "*.\n..\n.."
ONE_TWO_ONE = ".*.*.\n.....\n....."


def played(browser, layout, *cells):
    game = browser.start("mines", layout=layout)
    browser.click(game, *cells)
    return game


def test_a_hint_unfolds_from_where_to_look_through_its_steps_to_the_cell(guest):
    game = played(guest, ONE_TWO_ONE, "2,0")
    guest.act(game, "hint")
    where, step, cell = (guest.see(game, query) for query in ("", "?hint=2", "?hint=3"))
    assert "Look at the outlined cells. The idea is called “The 1-1 pattern”." in text(where)
    assert (where.text.count("proof clue"), where.text.count("touched")) == (2, 0)
    assert "It must be in the dotted cells, and they touch B too." in text(step)
    assert all(mark in step.text for mark in ("letter-a", "letter-b", "shared"))
    assert not any(mark in where.text + step.text for mark in ("is-safe", 'class="hinted '))
    assert "The ringed cell, at row 1, column 3, is safe." in text(cell)
    assert cell.text.count('class="hinted ') == 1
    assert text(guest.see(game, "?hint=99")) == text(cell)

    guest.click(game, "0,0", action="flag")
    assert 'id="hint"' not in guest.see(game, "?hint=3").text


def test_without_scripts_the_flag_switch_stays_as_it_is_while_a_hint_unfolds(guest):
    game = played(guest, ONE_TWO_ONE, "2,0")
    guest.act(game, "hint")
    guest.post(f"{game.get_absolute_url()}hint/", {"action": "flag"})
    assert guest.see(game, "?hint=2").context["flagging"]


def test_a_hint_goes_by_the_numbers_whatever_the_flags_say(guest):
    game = played(guest, ONE_TWO_ONE, "2,0")
    guest.click(game, "0,0", "0,2", "0,4", action="flag")
    guest.act(game, "hint")
    assert "A flag does not count as a mine until the numbers prove it." in text(guest.see(game, "?hint=2"))
    assert "Your flag on that cell is wrong." in text(guest.see(game, "?hint=99"))


def test_a_hint_passes_over_plain_mines_that_are_flagged(guest):
    game = played(guest, "...\n.*.", "0,0", "0,1", "1,0", "0,2")
    guest.act(game, "hint")
    assert "This 1 touches only one closed cell" in text(guest.see(game, "?hint=2"))
    guest.click(game, "1,1", action="flag")
    guest.act(game, "hint")
    assert "This 1 already touches its mine" in text(guest.see(game, "?hint=2"))


def test_the_hint_is_exported_whole(guest):
    game = played(guest, ONE_TWO_ONE, "2,0")
    guest.act(game, "hint")
    found = guest.see(game, "hint.json").json()
    assert found["steps"][0].pop("text").startswith("Number A needs one mine")
    step = {"pattern": "1-1", "clues": [[1, 0], [1, 1]], "by_total": False, "mines": [], "safe": [[0, 2]]}
    assert found == {"cell": [0, 2], "risk": 0, "win_chance": None, "steps": [step]}


def test_with_no_safe_cell_a_hint_gives_the_risk_and_the_chance_of_winning(guest):
    game = played(guest, COIN_TOSS, "2,0")
    guest.act(game, "hint")
    said = "with a risk of 50%. Whatever it shows settles the rest. Your chance of winning is 50%."
    assert said in text(guest.see(game))
    assert guest.see(game, "hint.json").json()["win_chance"] == 0.5


def test_a_hint_says_why_a_riskier_cell_is_better(guest):
    case = ENDINGS[0]
    game = guest.start("mines", layout="\n".join(case["layout"]))
    Board.objects.update(view="".join(case["view"]))
    guest.act(game, "hint")
    assert "Riskier, but whatever it shows settles the rest. Your chance of winning is 71.4%." in text(guest.see(game))


@pytest.mark.parametrize(
    ("layout", "cells", "conclusion"),
    [
        (COIN_TOSS, ["2,0", "0,0"], "Bad luck: the last click was the best guess there was, with a risk of 50%."),
        (
            f"...{'*.' * 13}.\n*{'.' * 29}",
            ["0,0", "0,5"],
            "Bad luck: no cell was safe, and the last click was a fair guess",
        ),
        (
            "...*\n*...",
            ["0,0", "1,0"],
            "last click. Your chance of winning fell. You had 33.3%. This click left 16.7%.",
        ),
        (COIN_TOSS, ["0,0"], "Bad luck: the very first click hit a mine"),
        (ONE_TWO_ONE, ["2,0", "0,1"], "A mistake: the numbers showed that the last cell was a mine."),
        ("...\n*..\n...", ["0,0", "1,0"], "a guess with a risk of 33.3%, when a safe cell could be found."),
        (COIN_TOSS, ["2,0", "0,1"], "A win by logic, and by 1 guess that could not be avoided."),
        ("...\n*..\n...", ["0,0", "1,1", "0,2", "2,0", "2,2"], "1 click was a guess when a safe cell could be found."),
        (ONE_TWO_ONE, ["2,0", "0,0", "0,2", "0,4"], "A win by logic alone"),
        (ONE_TWO_ONE, ["2,0"], "When the game ended, there was still a safe cell to find."),
    ],
)
def test_a_review_sums_the_game_up_in_one_sentence(guest, layout, cells, conclusion):
    game = played(guest, layout, *cells)
    guest.act(game, "give-up")
    assert conclusion in text(guest.see(game, "review/"))


def test_a_loss_on_a_corner_mine_is_explained_by_the_1_beside_it(guest):
    game = played(guest, "......*.\n........\n*.......\n.*......", "0,2", "2,0")
    page = guest.see(game, "review/")
    assert "That cell is a mine. Here is why. " in text(page)
    assert "This 1 touches only one closed cell, so that cell is a mine." in text(page)
    assert "mine: row 3, column 1" in text(page)


def test_a_chord_on_a_guessed_flag_is_a_mistake_with_the_risk_of_all_its_cells(guest):
    game = played(guest, "*..\n...\n...", "1,1")
    guest.click(game, "2,2", action="flag")
    guest.click(game, "1,1")
    page = text(guest.see(game, "review/"))
    assert "A mistake: the last click trusted a wrong flag, and its chance of hitting a mine was 87.5%." in page
    assert "a risk of 87.5%. Your chance of winning fell. You had 87.5%. This click left 12.5%." in page
    assert "The green ring, at row 1, column 2, was better." in page


def test_a_risk_carries_its_sign_so_that_it_is_not_read_as_a_clue(guest):
    assert guest.see(played(guest, COIN_TOSS, "2,0", "0,0"), "review/").text.count(">50%</span>") == 2


def test_the_review_export_has_an_entry_for_each_open(guest):
    game = played(guest, COIN_TOSS, "2,0")
    guest.click(game, "0,1", action="flag")
    guest.click(game, "1,0")
    first, chord = guest.see(game, "review.json").json()["moves"]
    assert first.items() >= {"turn": 0, "cell": [2, 0], "verdict": "first"}.items()
    assert chord == {
        "hinted": False,
        "turn": 2,
        "cell": [1, 0],
        "risk": 0.5,
        "lowest_risk": 0.5,
        "verdict": "forced_guess",
        "mistake": False,
        "best_cell": [1, 0],
        "win_chance": 0.5,
        "best_win_chance": 0.5,
    }


def test_a_step_has_links_and_a_heat_map_and_the_first_mistake_a_shortcut(guest):
    game = played(guest, ONE_TWO_ONE, "2,0", "0,0", "0,1")
    page = guest.see(game, "review/?step=1").text
    assert (page.count('aria-label="hidden, 0%"'), page.count('aria-label="hidden, 100%"')) == (3, 2)
    assert all(f'href="?step={step}#replay"' in page for step in (0, 2, 3))  # start and back, forward, end
    assert 'href="?step=2#replay">First mistake' in page
    assert "The end of the game." in text(guest.see(game, "review/frame/?step=99"))


def test_past_the_budget_the_pages_say_so_and_show_no_figure(guest, monkeypatch):
    def give_up(position):
        raise OverBudget

    monkeypatch.setattr("games.mines.replay.risks", give_up)
    monkeypatch.setattr("games.mines.queued_solver.hint", lambda position, near: None)
    game = played(guest, COIN_TOSS, "2,0")
    guest.act(game, "hint")
    assert "too hard to work out exactly. This does not count as a hint." in text(guest.see(game))
    assert (game.hinted, guest.see(game, "hint.json").json()["cell"]) == (False, None)
    guest.click(game, "0,0")
    frame = guest.see(game, "review/frame/?step=1")
    assert "too hard to work out exactly" in text(frame)
    assert " risk " not in frame.text[frame.text.index("<table") :]


def test_a_review_offers_its_own_choice_beside_a_fair_guess_but_not_beside_one_from_a_hint():
    layout = random_layout(EXPERT, 99, Random(1))
    first = next(cell for cell in safe_cells(layout) if layout.number(cell) == 1)
    clicks = opens(first, max(safe_cells(layout)) - 2 * EXPERT.cols - 5)
    own, hinted = (
        Replay(layout, untouched(layout), clicks, after(layout, clicks), dealt=False, hinted=cells).step({"step": "1"})
        for cells in ((), (clicks[1].cell,))
    )
    assert own.frame.explanation.parts[0].text.startswith("The site would have tried the green ring")
    assert (hinted.frame.best, hinted.frame.explanation.parts) == (None, [])
