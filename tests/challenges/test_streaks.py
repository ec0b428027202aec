"""What the daily shows each visitor: today's result, the streak, the standing and past days."""

import re
from datetime import UTC, datetime, timedelta
from html import unescape
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from challenges.models import Challenge, LatestDaily
from challenges.standing import standing_of
from games.models import GameSession, Ruling
from games.signals import result_changed
from tests.challenges.test_daily import todays
from tests.support import PASSWORD, Browser, form_of, sign_in, text

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def next_day(time_machine):
    time_machine.move_to(datetime(2030, 1, 1, 12, tzinfo=UTC), tick=False)
    return lambda days=1: time_machine.shift(timedelta(days=days))


def card(browser):
    """The words on the home page's card for Bulls & Cows."""
    return re.search("Bulls & Cows (.*?) [0-9 ]*Minesweeper", text(browser.get("/")))[1]


def test_a_guest_starts_from_the_home_page_in_one_tap_and_sees_each_state(guest, next_day):
    assert (card(guest), Challenge.objects.count()) == ("Start a streak Play", 0)
    game = guest.reach(GameSession, *form_of(guest.get("/"), "/daily/bulls/"))
    assert (card(guest), "Carry on" in text(guest.get("/"))) == ("Start a streak Continue", False)
    guest.win(game)
    assert card(guest) == "1-day streak Solved"
    next_day()
    assert card(guest) == "1-day streak Play"
    guest.lose(todays(guest))
    assert card(guest) == "Start a streak Not solved"


def test_a_guests_streak_is_kept_on_registering_and_goes_on(guest, next_day):
    for _ in range(2):
        guest.win(todays(guest))
        next_day()
    guest.post("/accounts/register/", {"username": "cy", "password1": PASSWORD, "password2": PASSWORD})
    guest.post("/games/keep/")
    guest.win(todays(guest))
    assert card(guest) == "3-day streak Solved"


def test_a_guests_streak_goes_to_nobody_who_signs_in_after_them(guest, ada):
    guest.win(todays(guest))
    sign_in(guest)
    assert card(guest) == "Start a streak Play"
    guest.post("/accounts/logout/")
    assert card(guest) == "Start a streak Play"


def test_the_next_guest_at_that_computer_can_start_afresh(guest, next_day):
    guest.win(todays(guest))
    next_day()
    guest.lose(todays(guest))
    guest.post(*form_of(guest.get("/"), "That was not me"))
    assert (card(guest), "That was not me" in text(guest.get("/"))) == ("Start a streak Play", False)
    assert "Longest streak" not in text(guest.get("/daily/"))


def test_a_players_streak_follows_a_missed_day_and_a_deletion(ada, next_day):
    games = []
    for _ in range(3):
        games.append(ada.win(todays(ada)))
        next_day()
    assert card(ada) == "3-day streak Play"
    games[0].delete()
    todays(ada)
    assert card(ada) == "2-day streak Continue"
    next_day()
    assert card(ada) == "Start a streak Play"


def test_the_upgrade_stores_the_streaks_that_play_would_have(ada, bo, next_day):
    for end in (ada.win, ada.lose, ada.win, ada.win):
        end(todays(ada))
        bo.win(todays(bo))
        next_day()
    todays(ada)
    stored = LatestDaily.objects.order_by("player").values_list("player", "day", "public_id", "outcome", "streak")
    before = list(stored.all())
    LatestDaily.objects.all().delete()
    import_module("challenges.migrations.0007_count_streaks").count_streaks(
        apps, SimpleNamespace(connection=connection)
    )
    assert (list(stored.all()), [row[-1] for row in before]) == (before, [2, 4])


def test_a_win_as_a_guest_does_not_mend_the_players_own_loss(guest, ada):
    guest.win(todays(guest))
    ada.lose(todays(ada))
    sign_in(guest)
    guest.post("/games/keep/")
    assert card(ada) == "Start a streak Not solved"


def test_a_void_takes_the_day_out_of_the_streak_and_the_standing(ada):
    game = ada.win(todays(ada))
    game.ruling = Ruling.VOIDED
    game.save()
    result_changed.send(GameSession, game=game)
    assert (card(ada), standing_of(game)) == ("Start a streak Not counted", None)


def test_the_standing_counts_guests_and_losses_and_breaks_a_tie_by_time(ada, bo):
    own = ada.win(todays(ada), guesses=5, seconds=60)
    assert "You are the first to finish it." in text(ada.see(own))
    for guesses, seconds in [(4, 90), (5, 30), (5, 60), (5, 70), (6, 20)]:
        (guest := Browser()).win(todays(guest), guesses, seconds)
    lost = bo.lose(todays(bo))
    todays(Browser())
    assert "You beat 3 of 6 other players." in text(ada.see(own))
    assert "6 of 6 other players solved it." in text(bo.see(lost))
    columns = [(column.label, column.players, column.own) for column in standing_of(own).columns if column.players]
    assert columns == [("4", 1, False), ("5", 4, True), ("6", 1, False), ("", 1, False)]


def test_times_stand_in_columns_of_a_minute(ada, bo):
    own = ada.win(todays(ada, "mines"), seconds=150)
    bo.win(todays(bo, "mines"), seconds=700)
    assert [column.label for column in standing_of(own).columns if column.players] == ["3", "10+"]


def test_the_text_to_share_has_the_week_and_no_move(guest, next_day):
    guest.lose(todays(guest))
    next_day(2)
    game = guest.win(todays(guest))
    shared = unescape(re.search("<textarea.*?>(.*?)</textarea>", guest.see(game).text, re.DOTALL)[1]).splitlines()
    assert shared[:2] == ["Bulls & Cows daily, 2030-01-03: solved in 5 guesses, 60.000 s", "⬜⬜⬜⬜🟥⬜🟩 🔥1"]
    assert (len(shared), shared[2].endswith(game.entry.challenge.get_absolute_url())) == (3, True)


def test_the_calendar_marks_ones_own_days_and_pages_back(guest, next_day):
    def marks(page):
        return re.findall(r'class="(\w+)" href="/challenges/\w+/"\s*>\s*(\d+)', guest.get(f"/daily/?page={page}").text)

    guest.win(todays(guest))
    for _ in range(2):
        next_day(20)
        guest.lose(todays(guest))
    next_day()
    assert (marks(1), marks(2)) == ([("unsolved", "21"), ("unsolved", "10")], [("solved", "1")])
    assert ('rel="next"' in guest.get("/daily/").text, 'rel="next"' in guest.get("/daily/?page=2").text) == (
        True,
        False,
    )
    assert guest.get("/daily/?page=1000000").status_code == 404
