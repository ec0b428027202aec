import pytest

from games.mines.play_and_luck import PlayAndLuck
from games.mines.solver.review import ClickVerdict, Judgement
from tests.support import text


def guess(turn, best=None, left=None):
    return Judgement(turn, 0, 0.5, 0.5, ClickVerdict.FORCED_GUESS, win_chance=left, best_win_chance=best)


def safe(turn):
    return Judgement(turn, 0, 0, 0, ClickVerdict.SAFE)


@pytest.mark.parametrize(
    ("result", "luck"), [(1, "Good luck added 60%."), (0, "Bad luck took 40%."), (None, "Good luck added 10%.")]
)
def test_the_first_chance_less_what_was_given_away_plus_luck_is_the_result(result, luck):
    ending = PlayAndLuck.of([guess(1), guess(2, 0.6, 0.4), safe(3), guess(4, 0.5, 0.5), safe(5)], result)
    assert ending.guesses == ((2, 0.6, 0.4, 0.5), (4, 0.5, 0.5, result))
    assert ending.summary == f"You began the ending with a 60% chance of winning. Your choices gave away 20%. {luck}"


def test_a_game_that_ends_before_an_exact_ending_has_no_chart():
    assert PlayAndLuck.of([safe(0), guess(1)], 0) is PlayAndLuck.of([safe(0)], 1) is None


def test_opening_a_certain_mine_is_no_bad_luck():
    assert PlayAndLuck.of([guess(1, 1.0, 0.0)], 0).summary.endswith("Your choices gave away 100%.")


def test_a_long_ending_labels_only_what_has_room():
    ending = PlayAndLuck.of([guess(turn, 0.5 ** (30 - turn), 0.5 ** (30 - turn)) for turn in range(30)], 1)
    assert ([label.text for label in ending.labels], len(ending.click_labels)) == (["<0.1%", "100%"], 10)


def review_of(browser, layout, *cells):
    game = browser.start("mines", layout=layout)
    browser.click(game, *cells)
    return text(browser.see(game, "review/"))


def test_a_loss_on_a_fine_click_names_the_earlier_one_that_gave_the_chance_away(guest):
    page = review_of(guest, ".*..\n...*", "0,0", "1,0", "1,3")
    assert "risk of 25%. But earlier, click 2 cut your chance of winning from 33.3% to 16.7%." in page
    assert "Your choices gave away 16.7%. Bad luck took 16.7%." in page
    assert "Click 2 33.3% 16.7% 25% Click 3 25% 25% 0%" in page


def test_a_win_after_a_poor_guess_is_not_called_a_win_by_logic(guest):
    page = review_of(guest, "....\n..**", "1,1", "0,1", "1,0", "0,2", "0,3")
    assert "A win with some luck: 1 guess was much worse than the best." in page


def test_a_guess_that_a_safe_cell_could_not_have_helped_is_not_blamed(guest):
    page = review_of(guest, "....\n..**", "0,1", "0,2", "1,3")
    assert "Another cell was safe, but it could not have helped here." in page
    assert "Your choices gave nothing away." in page
