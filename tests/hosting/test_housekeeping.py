from datetime import timedelta
from io import StringIO

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import transaction
from django.db.models.signals import post_delete
from django.utils import timezone

from accounts import limits
from accounts.models import RateCounter
from common.batches import delete_in_batches
from games.housekeeping import old_guest_games
from games.models import GameSession
from puzzlesite.housekeeping import clear_old


@pytest.fixture
def later(time_machine):
    time_machine.move_to(timezone.now())
    return lambda **delay: time_machine.shift(timedelta(**delay))


def games():
    return set(GameSession.objects.all())


def test_a_guests_games_go_after_thirty_days(guest, later):
    made = {guest.win(guest.start("bulls", "easy")), guest.lose(guest.start("mines", "beginner"))}
    made.add(guest.start("bulls", "classic"))
    later(days=29, hours=23)
    clear_old()
    assert games() == made
    later(hours=2)
    assert clear_old()["old guest games"] == 3
    assert games() == set()


def test_a_finished_games_days_count_from_its_end(guest, later):
    game = guest.start("bulls", "easy")
    later(days=20)
    guest.act(game, "give-up")
    later(days=20)
    clear_old()
    assert games() == {game}


def test_a_players_games_stay_even_if_begun_as_a_guest(ada, guest, later):
    made = {ada.start("bulls", "easy"), guest.win(guest.start("bulls", "easy"))}
    guest.force_login(ada.player, "accounts.backends.PlayerBackend")
    guest.post("/games/keep/")
    later(days=400)
    clear_old()
    assert games() == made


def test_a_guests_attempt_at_a_challenge_stays_but_practice_goes(ada, guest, later):
    attempt, practice = (guest.attempt(ada.challenge("bulls", "easy", allow_guests="on")) for _ in range(2))
    GameSession.objects.filter(pk=practice.pk).update(mode="challenge-practice")
    later(days=400)
    clear_old()
    assert games() == {attempt}


def test_sessions_limits_and_wrong_passwords_go_only_once_they_have_expired(ada, guest, later):
    limits.NEW_ACCOUNTS.per_address.spend("127.0.0.1")
    guest.post("/accounts/login/", {"username": "ada", "password": "wrong"})

    def left_after(**delay):
        later(**delay)
        clear_old()
        return [model.objects.count() for model in (AccessAttempt, RateCounter, Session)]

    assert left_after(minutes=4) == [1, 2, 1]
    assert left_after(minutes=2) == [0, 1, 1]
    assert left_after(hours=1) == [0, 0, 1]
    assert left_after(days=30) == [0, 0, 0]


@pytest.fixture
def after_each_deletion():
    """Calls a function for each row of a model that is deleted, inside that transaction."""
    connected = []

    def connect(model, call):
        connected.append((lambda **signal: call(), model))
        post_delete.connect(*connected[-1])

    yield connect
    for receiver, model in connected:
        post_delete.disconnect(receiver, model)


def test_rows_are_committed_in_small_batches(transactional_db, after_each_deletion):
    RateCounter.objects.bulk_create(RateCounter(key=f"old:{n}", expires_at=timezone.now()) for n in range(120))
    left = set()
    after_each_deletion(RateCounter, lambda: transaction.on_commit(lambda: left.add(RateCounter.objects.count())))
    assert clear_old()["expired limits"] == 120
    assert left == {70, 20, 0}


def test_a_game_claimed_while_housekeeping_runs_stays(ada, guest, later, after_each_deletion):
    for level in ("easy", "classic", "five"):
        guest.start("bulls", level)
    later(days=31)
    after_each_deletion(GameSession, lambda: GameSession.objects.update(player=ada.player, guest_key=None))
    assert delete_in_batches(old_guest_games(), size=1) == 1
    assert ada.player.games.count() == 2


def test_the_command_says_what_it_cleared(guest, later):
    guest.start("bulls", "easy")
    later(days=31)
    call_command("housekeeping", stdout=(output := StringIO()))
    assert output.getvalue() == (
        "Cleared old guest games: 1, games of deleted accounts: 0, "
        "old rooms: 0, old guests' lessons: 0, old guests' paths: 0, old guest ratings: 0, "
        "expired sessions: 1, expired limits: 5, sent forms: 0, old wrong passwords: 0, "
        "cards of deleted classes: 0, old live lessons: 0.\n"
    )
