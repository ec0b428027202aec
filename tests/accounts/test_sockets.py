from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from tests.sockets import connect

pytestmark = pytest.mark.urls("tests.hosting.echo")


def change_password(browser):
    browser.player.set_password("another horse 43")
    browser.player.save()


ENDINGS = {
    "sign-out": lambda browser: browser.post("/accounts/logout/"),
    "new password": change_password,
    "ban": lambda browser: User.objects.filter(username="ada").update(is_active=False),
    "lifted ban": lambda browser: User.objects.filter(username="ada").update(sign_in_epoch=1),
    "deletion": lambda browser: browser.player.delete(),
    "expiry": lambda browser: Session.objects.filter(pk=browser.session.session_key).update(
        expire_date=timezone.now() - timedelta(seconds=1)
    ),
}


@pytest.mark.parametrize("end", ENDINGS.values(), ids=ENDINGS)
def test_a_socket_ends_with_its_sign_in_and_no_other_does(ada, bo, end):
    busy, idle, other = connect(ada, "/echo/"), connect(ada, "/echo/"), connect(bo, "/echo/")
    assert busy.ask({}) == {"echo": {}}
    end(ada)
    assert busy.ask({}) is None
    idle.poll(other)
    assert (busy.close_code, idle.close_code, other.close_code) == (4401, 4401, None)


def test_a_guests_socket_outlasts_a_change_to_the_session_but_not_the_guest(guest):
    guest.start("bulls", "easy")
    socket = connect(guest, "/echo/")
    session = guest.session
    session["something"] = "else"
    session.save()
    assert socket.ask({}) == {"echo": {}}
    del session["guest_key"]
    session.save()
    assert (socket.ask({}), socket.close_code) == (None, 4401)
