import pytest

from games import receivers
from games.mines.models import Move
from games.models import GameSession
from leaderboard.models import Standing
from puzzlesite.housekeeping import clear_old
from tests.support import PASSWORD, text


@pytest.fixture(autouse=True)
def two_at_once(monkeypatch):
    monkeypatch.setattr(receivers, "MOST_DELETED_AT_ONCE", 2)


def delete_account(browser):
    assert browser.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302


def wins(browser, count):
    return [browser.win(browser.start("mines", "beginner")) for _ in range(count)]


def test_a_short_history_goes_with_the_account(ada):
    wins(ada, 2)
    delete_account(ada)
    assert not GameSession.objects.exists()


def test_a_long_history_is_out_of_sight_at_once(ada, bo):
    history, challenge = wins(ada, 3), bo.challenge("bulls", "easy")
    ada.win(ada.attempt(challenge))
    ada.start("bulls", "classic")

    delete_account(ada)

    assert set(GameSession.objects.filter(player=None)) == set(GameSession.objects.all()) == set(history)
    assert {browser.see(game).status_code for game in history for browser in (ada, bo)} == {404}
    assert not Standing.objects.exists()
    # The link to share has a random id, which may spell the name.
    assert "ada" not in text(bo.get(challenge.get_absolute_url())).replace(challenge.public_id, "")


def test_housekeeping_clears_a_long_history_and_no_other_game(ada, bo, guest):
    wins(ada, 3)
    others = {bo.start("bulls", "easy"), guest.win(guest.start("bulls", "easy"))}
    delete_account(ada)

    assert clear_old()["games of deleted accounts"] == 3

    assert set(GameSession.objects.all()) == others
    assert not Move.objects.exists()
