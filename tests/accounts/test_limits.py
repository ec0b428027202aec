from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import RateCounter
from accounts.views import locked_out
from tests.accounts.test_registering import register
from tests.support import JSON, PASSWORD, Browser, alert, text


def test_the_121st_game_in_a_minute_is_refused_though_the_others_were_dropped(ada, bo, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    ada.start("bulls", "easy")
    RateCounter.objects.filter(key__startswith="games:").update(count=118)
    ada.start("bulls", "easy")
    last = ada.start("bulls", "easy")

    response = ada.post("/bulls/new/", {"level": "easy"})

    assert response.status_code == 400
    assert "120 new games a minute" in alert(response)
    assert ada.see(last).status_code == 200
    assert bo.start("bulls", "easy")
    time_machine.shift(timedelta(minutes=1))
    assert ada.start("bulls", "easy")


@pytest.mark.parametrize(("what", "most"), [("accounts", 40), ("guests", 60)])
def test_one_browser_reaches_its_own_limit_long_before_its_neighbours_do(guest, what, most):
    def make(browser, number):
        browser.post("/accounts/logout/")
        return (
            register(browser, f"kim{number}") if what == "accounts" else browser.post("/bulls/new/", {"level": "easy"})
        )

    make(guest, 0)
    RateCounter.objects.filter(key__startswith=f"browser-{what}:").update(count=most - 1)
    assert make(guest, 1).status_code == 302
    assert f"{most} new {what} an hour" in alert(make(guest, 2))
    assert RateCounter.objects.get(key=f"{what}:127.0.0.1").count == 2
    assert make(Browser(), 3).status_code == 302


def test_one_address_makes_at_most_500_accounts_an_hour(db):
    register(Browser(), "first")
    RateCounter.objects.filter(key__startswith="accounts:").update(count=499)
    assert register(Browser(), "last").status_code == 302
    assert "500 new accounts an hour" in alert(register(Browser(), "late"))
    assert register(Browser(REMOTE_ADDR="127.0.0.2"), "late").status_code == 302


def test_all_of_an_ipv6_network_is_one_address(db):
    register(Browser(REMOTE_ADDR="2001:db8::1"), "first")
    RateCounter.objects.filter(key__startswith="accounts:").update(count=500)
    assert "500 new accounts an hour" in alert(register(Browser(REMOTE_ADDR="2001:db8::ffff:2"), "late"))
    assert register(Browser(REMOTE_ADDR="2001:db8:0:1::1"), "late").status_code == 302


def test_one_address_makes_at_most_2000_guests_an_hour_and_those_it_has_play_on(guest):
    guest.start("bulls", "easy")
    RateCounter.objects.filter(key__startswith="guests:").update(count=1999)
    assert Browser().start("bulls", "easy")
    assert "2000 new guests an hour" in alert(Browser().post("/bulls/new/", {"level": "easy"}))
    assert guest.start("bulls", "easy")


@pytest.mark.parametrize("route", ["password", "email", "delete"])
def test_wrong_passwords_on_the_account_forms_are_counted_together(ada, time_machine, route):
    def send(route, password):
        new = dict.fromkeys(["new_password1", "new_password2"], "another horse 43")
        return ada.post(f"/accounts/{route}/", {"password": password, "old_password": password, **new})

    time_machine.move_to(timezone.now(), tick=False)
    for wrong in range(10):
        assert "Too many" not in alert(send(["password", "email", "delete"][wrong % 3], "wrong"))
    assert "Too many wrong passwords. Try again in 5 minutes." in text(send(route, PASSWORD))
    time_machine.shift(timedelta(minutes=5))
    assert send(route, PASSWORD).status_code == 302


def test_right_passwords_are_not_counted(ada):
    assert {ada.post("/accounts/email/", {"password": PASSWORD}).status_code for _ in range(12)} == {302}


@pytest.mark.parametrize("details", [[{}], [None, {}]], ids=["django-axes 8.0.0", "later"])
def test_the_lock_is_explained_however_axes_asks(rf, details):
    response = locked_out(rf.post("/accounts/login/", headers=JSON), *details)
    assert (response.status_code, b"Too many wrong passwords" in response.content) == (400, True)
