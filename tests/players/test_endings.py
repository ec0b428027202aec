"""The one main button at the end of a game."""

import re

import pytest

from games.models import GameSession
from tests.rooms.rivals.conftest import scripted  # noqa: F401
from tests.rooms.rivals.support import race
from tests.rooms.support import game_of, join, open_room
from tests.support import JSON, form_of, text
from tests.training.lessons.answers import solve
from tests.training.path.support import main_button, suggested, win_by_best_guesses
from tests.training.support import guess_needlessly
from training.lessons.catalogue import find_lesson
from training.models import PathProgress

FIRST_LESSON = "Next: Reading an answer"


def outcome_of(browser, game):
    return re.search(r'<section class="card outcome.*?</section>', browser.see(game).text, re.DOTALL)[0]


def ending(browser, game):
    outcome = outcome_of(browser, game)
    assert outcome.count('aria-keyshortcuts="F2"') == 1
    return main_button(outcome)


def standing_at(browser, step_key):
    """Mark every step of Bulls & Cows before this one as done."""
    suggested(browser)
    row = PathProgress.objects.get(game_key="bulls")
    keys = [step["key"] for step in browser.get("/learn/path.json").json()["bulls"]]
    row.done |= dict.fromkeys(keys[: keys.index(step_key)] if step_key else keys, True)
    row.save()


def test_a_win_leads_to_the_next_step_and_says_what_it_finished(guest):
    first, second = (guest.win(guest.start("bulls", "easy")) for _ in range(2))
    assert ending(guest, first).startswith(FIRST_LESSON)
    assert "Step done: Your first win" in text(guest.see(first))
    assert "Step done" not in text(guest.see(second))


def test_a_loss_leads_to_its_review_and_that_to_the_next_step(guest):
    game = guest.lose(guest.reach(GameSession, "/daily/bulls/"))
    assert ending(guest, game) == "Review see the move that decided it"
    assert main_button(guest.see(game, "review/").text).startswith(FIRST_LESSON)


def test_a_needless_guess_leads_to_the_review_and_a_forced_one_to_another_game(ada):
    assert ending(ada, guess_needlessly(ada)).startswith("Review")
    coin_toss = ada.start("mines", layout="*.\n..\n..\n..\n..")
    ada.click(coin_toss, "4,0")
    ada.click(coin_toss, "0,0")
    assert coin_toss.status == "lost"
    assert ending(ada, coin_toss) == "Play it again"


def test_a_step_that_is_this_game_again_is_the_instant_new_game(ada):
    standing_at(ada, "seven-guesses")
    game = ada.win(ada.start("bulls", "classic"))
    assert ending(ada, game) == "New game Win 3 Classic games in 7 guesses or fewer."


def test_a_win_that_may_be_flawless_leads_to_its_review(ada):
    standing_at(ada, "no-mistake")
    game = win_by_best_guesses(ada)
    before_the_verdict = ada.move(game, JSON, guess=game.code.secret).json()["outcome"]
    assert main_button(before_the_verdict) == "Review was it a win with no mistake?"
    assert ending(ada, game).startswith("Next: Five digits")


def test_another_game_leads_once_the_path_is_done_after_giving_up_and_for_a_stranger(ada, bo):
    game = ada.start("bulls", "easy")
    ada.act(game, "give-up")
    assert ending(ada, game) == "New game"
    assert ending(bo, ada.win(ada.start("bulls", "easy"))) == "New game"
    PathProgress.objects.all().delete()
    standing_at(ada, "")
    assert ending(ada, ada.win(ada.start("bulls", "easy"))) == "New game"


@pytest.mark.parametrize(("guesses", "main"), [(5, "Next: Ruling digits out"), (9, "Race again")])
def test_a_race_leads_on_only_if_the_rival_was_beaten(guest, clock, scripted, guesses, main):  # noqa: F811
    solve(guest, find_lesson("bulls", "answers"))
    room, game = race(guest, clock, level="easy")
    guest.win(game, guesses, seconds=0)
    assert ending(guest, game).startswith(main)
    assert "Step done: Your first win" in text(guest.see(game))
    assert guest.post(*form_of(guest.see(game), "Race again")).url.startswith(room.get_absolute_url())


def test_a_race_between_people_says_what_it_earned_and_leaves_the_main_button_to_the_room(ada, clock):
    room = open_room(ada, level="easy")
    other = join(room, "Bo")
    clock.start(ada, room)
    game = ada.win(game_of(ada, room))
    outcome = outcome_of(ada, game)
    assert "Step done: Your first win" in outcome
    assert "primary" not in outcome
    assert "Step done" not in text(other.see(game))
