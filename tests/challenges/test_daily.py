from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from accounts.visitors import Visitor
from challenges import daily
from challenges.models import Challenge
from games.models import GameSession
from games.registry import GAME_TYPES
from tests.support import Browser, alert, form_of, text

BULLS = GAME_TYPES["bulls"]


def utc(*moment):
    return datetime(*moment, tzinfo=UTC)


def todays(browser, game="bulls"):
    return browser.reach(GameSession, f"/daily/{game}/")


def test_each_game_has_one_daily(ada, bo):
    assert (todays(ada).level, todays(ada, "mines").level) == ("classic", "intermediate-no-guess")
    assert todays(ada).entry.challenge == todays(bo).entry.challenge


def test_two_first_requests_at_once_get_the_same_daily(db, monkeypatch):
    rivals = []

    def while_a_rival_stores_theirs(puzzle):
        monkeypatch.undo()
        rivals.append(daily.todays(BULLS))
        return puzzle

    monkeypatch.setattr(BULLS, "for_event", while_a_rival_stores_theirs)
    assert daily.todays(BULLS) == rivals[0] == Challenge.objects.get()


@pytest.mark.parametrize(
    ("zone", "now", "day", "closes_at", "wait"),
    [
        ("Asia/Shanghai", utc(2030, 1, 1, 16, 30), date(2030, 1, 2), utc(2030, 1, 2, 16), "23 h 30 min"),
        ("America/New_York", utc(2030, 3, 10, 5), date(2030, 3, 10), utc(2030, 3, 11, 4), "23 h 0 min"),
        ("America/New_York", utc(2030, 11, 3, 4), date(2030, 11, 3), utc(2030, 11, 4, 5), "25 h 0 min"),
        ("America/Havana", utc(2030, 3, 10, 4), date(2030, 3, 9), utc(2030, 3, 10, 5), "1 h 0 min"),
    ],
)
def test_a_day_is_a_calendar_date_in_the_sites_zone(guest, settings, time_machine, zone, now, day, closes_at, wait):
    time_machine.move_to(now, tick=False)
    settings.TIME_ZONE = zone
    assert all(f"Next in {wait}" in text(guest.get(path)) for path in ("/", "/daily/"))
    assert set(Challenge.objects.values_list("day", "closes_at")) == {(day, closes_at)}


def test_an_attempt_belongs_to_the_day_it_began_and_never_blocks_the_next(db, time_machine):
    time_machine.move_to(utc(2030, 1, 1, 23, 58))
    ada = Browser.of("ada")
    yesterdays = todays(ada)
    time_machine.shift(timedelta(minutes=5))
    ada.win(todays(ada))
    assert daily.record_of(Visitor(ada.player), BULLS).streak == (1, 1)
    ada.win(yesterdays)
    assert daily.record_of(Visitor(ada.player), BULLS).streak == (2, 2)
    assert daily.record_of(Visitor(ada.player), GAME_TYPES["mines"]).streak == (0, 0)


def test_past_days_are_practice_for_everyone_and_mend_no_streak(db, guest, time_machine):
    time_machine.move_to(utc(2030, 1, 1, 12))
    past = daily.todays(BULLS)
    time_machine.shift(timedelta(days=1))
    ada = Browser.of("ada")
    assert past.get_absolute_url() in guest.get("/daily/").text
    assert guest.attempt(past).mode == ada.win(ada.attempt(past)).mode == "challenge-practice"
    assert daily.record_of(Visitor(ada.player), BULLS).streak == (0, 0)


@pytest.mark.parametrize(
    ("days_ago", "streak"), [([], (0, 0)), ([0, 1, 3, 4, 5], (2, 3)), ([1, 2], (2, 2)), ([2, 3], (0, 2))]
)
def test_a_streak_counts_consecutive_days_won(days_ago, streak):
    today = date(2030, 3, 1)
    assert daily.count_streak({today - timedelta(days=days): True for days in days_ago}, today) == streak


def test_losing_todays_ends_the_streak_at_once(db, time_machine):
    time_machine.move_to(utc(2030, 1, 1, 12))
    ada = Browser.of("ada")
    for _ in range(2):
        ada.win(todays(ada))
        time_machine.shift(timedelta(days=1))
    attempt = todays(ada)
    assert daily.record_of(Visitor(ada.player), BULLS).streak == (2, 2)
    ada.lose(attempt)
    assert "Start a streak Longest streak 2" in text(ada.get("/daily/"))


def test_yesterdays_page_does_not_start_todays_puzzle(ada, time_machine):
    time_machine.move_to(timezone.now())
    action, hidden = form_of(ada.get("/daily/"), "/daily/bulls/")
    time_machine.shift(timedelta(days=1))
    page = ada.post(action, hidden)
    assert ("from an earlier day" in alert(page), GameSession.objects.count()) == (True, 0)
    assert ada.reach(GameSession, *form_of(page, "/daily/bulls/")) == todays(ada)
