"""A visitor can store only so much in a day, and one who has stored it spoils nothing for the others."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.auth.tokens import default_token_generator
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from accounts import quota
from accounts.models import RateCounter
from games.mines.grid import Grid
from games.models import GameSession
from tests.bad_input.sweep import send_example, undone
from tests.classes.support import make_class
from tests.examples import AREAS, name_of
from tests.games.mines.files.replays.makers import avf, random_game
from tests.rooms.support import act, join, open_room
from tests.sockets import connect
from tests.support import JSON, Browser, alert, sign_in

OWN_LIMIT, NETWORK_LIMIT = "You have reached the limit of 100 MB", "Your network has reached the limit of 2000 MB"
# The rows that a request may add without counting them, and what bounds each kind.
UNCOUNTED = {
    "accounts.RateCounter": "a few for each visitor",
    "accounts.User": "the limit on new accounts",
    "sessions.Session": "the limits on new guests, new accounts and sign-ins",
    "axes.AccessAttempt": "the queue for passwords; housekeeping clears them",
    "classes.FinalMark": "one for each pupil and assignment of a class",
    "challenges.Challenge": "one daily for each game",
    "training.PathProgress": "one for each game type and player or guest",
    **dict.fromkeys(["bulls.Guess", "mines.Move", "mines.IdleClick"], "a game was counted with its first 100"),
    **dict.fromkeys(
        ["leaderboard.Standing", "rooms.Placing", "training.Learner", "training.StudiedGame", "training.Mistake"],
        "a few for each game or drill",
    ),
    "rooms.RivalResult": "at most five for each game",
    "training.FlawlessWin": "at most one for each game",
}


def used(prefix):
    return sum(RateCounter.objects.filter(key__startswith=prefix).values_list("count", flat=True))


def leave_only(kilobytes, limit=quota.FOR_VISITOR):
    RateCounter.objects.filter(key__startswith=f"{limit.name}:").update(count=limit.most - kilobytes)


@pytest.mark.parametrize("area", AREAS, ids=name_of)
def test_no_request_stores_anything_uncounted_once_its_network_has_used_up_its_quota(db, clock, area):
    stored = {}
    for example in area(clock):
        with undone(example.browser):
            for pool in ("new", "older"):
                quota.FOR_ADDRESS.reset(f"{pool}:127.0.0.1")
                quota.FOR_ADDRESS.spend(f"{pool}:127.0.0.1", quota.FOR_ADDRESS.most)
            with CaptureQueriesContext(connection) as queries:
                send_example(example, {})
        inserts = " ".join(query["sql"][:60] for query in queries if query["sql"].startswith("INSERT")).replace('"', "")
        if not (example.browser.player and example.browser.player.is_staff):
            labels = {model._meta.label for model in apps.get_models() if f" {model._meta.db_table} " in inserts}
            stored |= dict.fromkeys(labels - set(UNCOUNTED), example[1:3])
    assert not stored, "Call quota.spend before storing these"


def test_a_refused_game_keeps_its_form_and_the_games_that_there_are_until_tomorrow(ada, bo, clock):
    game = ada.start("bulls", "classic")
    leave_only(quota.GAME_KB - 1)

    response = ada.post("/mines/new/", {"level": "custom", "layout": "*..*.\n....."})

    assert (response.status_code, OWN_LIMIT in alert(response), "*..*." in response.text) == (400, True, True)
    assert ada.win(game)
    assert bo.start("bulls", "classic")
    assert sign_in(Browser()).status_code == 302
    clock.wait(days=1)
    ada.force_login(ada.player)
    assert ada.start("bulls", "classic")


@pytest.mark.parametrize(("cell", "action"), [("0,3", "flag"), ("1,0", "flag")], ids=["moves", "idle clicks"])
def test_clicks_are_counted_by_the_hundred_and_refused_whole(ada, cell, action):
    game = ada.start("mines", layout="..*.\n....")
    ada.click(game, "1,0")
    ada.click(game, *[cell] * 98, action=action)
    assert used("stored:") == quota.GAME_KB
    ada.click(game, cell, action=action)
    assert (used("stored:"), used("stored-at:")) == (2 * quota.GAME_KB, 2 * quota.GAME_KB)

    leave_only(0)
    before = ada.export(game) | {"elapsed_ms": None}
    assert OWN_LIMIT in ada.click(game, *[cell] * 100, action=action, headers=JSON).json()["error"]
    message = {"game": game.public_id, "sender": "a", "number": 0, "turn": game.turn}
    moves = [{"cell": cell, "action": action}] * 100
    assert OWN_LIMIT in connect(ada, "/games/socket/").ask(message | {"moves": moves})["error"]
    assert ada.export(game) | {"elapsed_ms": None} == before
    assert game.moves.count() + game.idle_clicks.count() == 100
    assert ada.act(game, "give-up").status_code == 302


def test_a_replay_is_counted_by_its_clicks_and_only_once(ada):
    replay = avf(random_game(3, Grid(16, 30), 99, slips=0))
    for _ in range(2):
        ada.post("/mines/replays/", {"replay_file": SimpleUploadedFile("a.avf", replay)})
    game = GameSession.objects.get()
    clicks = game.moves.count() + game.idle_clicks.count()
    assert used("stored:") == quota.GAME_KB * (1 + clicks // 100) > quota.GAME_KB


def test_a_host_is_counted_for_every_game_of_a_round_and_a_latecomer_for_their_own(ada, bo, clock):
    room = open_room(ada)
    join(room, "mia"), join(room, "kim")
    before = used(f"stored:player-{ada.player.pk}")
    clock.start(ada, room)
    assert used(f"stored:player-{ada.player.pk}") - before == 3 * quota.GAME_KB
    act(bo, room, "join")
    assert used(f"stored:player-{bo.player.pk}") == quota.ROW_KB + quota.GAME_KB


def test_dropping_cookies_uses_up_only_the_share_of_new_visitors_at_that_address(guest, ada):
    pupil = Browser.of("pupil", date_joined=timezone.now() - timedelta(days=2))
    guest.start("bulls", "easy")
    leave_only(0, quota.FOR_ADDRESS)

    for newcomer in (Browser(), ada):
        assert NETWORK_LIMIT in alert(newcomer.post("/bulls/new/", {"level": "easy"}))
    assert used("stored:") == quota.GAME_KB  # a refusal counts for nothing
    assert pupil.start("bulls", "easy")
    assert Browser(REMOTE_ADDR="127.0.0.2").start("bulls", "easy")


def test_an_account_begins_only_so_many_sessions_by_password_or_by_card(ada, monkeypatch):
    monkeypatch.setattr(quota, "SESSIONS", replace(quota.SESSIONS, most=1))
    first, second = make_class(ada).pupils.all()[:2]
    assert sign_in(Browser()).status_code == 302
    assert "1 sign-ins a day" in alert(sign_in(Browser()))

    assert Browser().get("/card/", {"code": first.code}).url.startswith("/card/confirm/")
    assert "1 sign-ins a day" in alert(Browser().post("/card/", {"code": first.code}))
    assert Browser().post("/card/", {"code": second.code}).status_code == 302


def test_a_reset_link_begins_only_so_many_sessions_and_a_wrong_one_uses_none(ada, monkeypatch):
    monkeypatch.setattr(quota, "SESSIONS", replace(quota.SESSIONS, most=1))
    link = f"/accounts/reset/{urlsafe_base64_encode(str(ada.player.pk).encode())}/{{}}/"
    assert "has expired" in alert(Browser().get(link.format("wrong")))
    link = link.format(default_token_generator.make_token(ada.player))
    assert "new_password1" in Browser().get(link, follow=True).text
    sessions = Session.objects.count()
    assert "1 sign-ins a day" in alert(Browser().get(link))
    assert Session.objects.count() == sessions
