"""A sign-in that is not remembered ends on the server after two idle hours."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.classes.support import is_signed_in, make_class
from tests.rooms.support import open_room
from tests.sockets import connect
from tests.support import JSON, PASSWORD, Browser, sign_in

MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)


def remembered(pupil):
    pupil.post("/accounts/login/", {"username": "ada", "password": PASSWORD, "remember": "on"})


@pytest.fixture
def pupil(clock, ada, guest):
    sign_in(guest)
    return guest


@pytest.mark.parametrize("way_in", ["password", "card", "registering"])
def test_it_ends_after_two_hours_without_a_page_though_the_cookie_is_kept(clock, ada, guest, way_in):
    if way_in == "password":
        sign_in(guest)
    elif way_in == "card":
        guest.post("/card/", {"code": make_class(ada).pupils.first().code})
    else:
        guest.post("/accounts/register/", {"username": "mei", "password1": PASSWORD, "password2": PASSWORD})
    for _ in range(2):
        clock.wait(2 * HOUR - MINUTE)
        assert is_signed_in(guest)
    clock.wait(2 * HOUR)
    assert not is_signed_in(guest)


def test_a_remembered_sign_in_and_a_guests_games_last(clock, ada, guest):
    remembered(ada)
    game = guest.start("bulls", "easy")
    clock.wait(29 * 24 * HOUR)
    assert (is_signed_in(ada), guest.see(game).status_code) == (True, 200)


def test_a_tab_that_only_polls_is_idle(clock, pupil):
    room = open_room(pupil).get_absolute_url()
    clock.wait(HOUR)
    assert pupil.get(room, headers={"Accept": "*/*"}).status_code == 200
    assert pupil.get(f"{room}live.json").status_code == 200
    connect(pupil, f"{room}socket/", Accept="text/html", Upgrade="websocket").poll()
    clock.wait(HOUR)
    assert not is_signed_in(pupil)


@pytest.mark.parametrize("by", ["socket", "http"])
def test_playing_is_not_idle_and_writes_the_session_once_a_minute_at_most(clock, pupil, by):
    game, socket = pupil.start("mines", layout="*..\n...\n..*"), connect(pupil, "/games/socket/")

    def session_writes(number):
        with CaptureQueriesContext(connection) as queries:
            if by == "socket":
                move = {"action": "flag", "cell": "0,0"}
                reply = socket.ask(
                    {"game": game.public_id, "sender": "a", "number": number, "turn": 0, "moves": [move]}
                )
            else:
                reply = pupil.click(game, "0,0", action="flag", headers=JSON).json()
        assert reply["turn"] == number + 1
        return sum(query["sql"].startswith('UPDATE "django_session"') for query in queries)

    writes = []
    for number, span in enumerate([MINUTE / 2, 1.5 * HOUR] * 2):
        clock.wait(span)
        writes.append(session_writes(number))
    assert writes == [0, 1, 0, 1]
    assert is_signed_in(pupil)


def test_the_upgrade_gives_older_sign_ins_two_hours(clock, pupil, ada):
    remembered(ada)
    guest = Browser()
    game = guest.start("bulls", "easy")
    Session.objects.create(session_key="unreadable", session_data=".x:y", expire_date=timezone.now())
    Session.objects.update(expire_date=timezone.now() + timedelta(days=30))

    import_module("accounts.migrations.0008_idle_limit").shorten(apps, SimpleNamespace(connection=connection))

    clock.wait(2 * HOUR)
    assert (is_signed_in(pupil), is_signed_in(ada), guest.see(game).status_code) == (False, True, 200)


def test_a_session_key_that_a_visitor_made_up_is_never_stored(guest):
    guest.cookies[settings.SESSION_COOKIE_NAME] = made_up = "a" * 32
    guest.start("bulls", "easy")
    assert guest.cookies[settings.SESSION_COOKIE_NAME].value != made_up
