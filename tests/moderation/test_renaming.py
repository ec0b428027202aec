"""What a renamed player sees, and how they are found."""

import pytest

from tests.moderation.support import PLAYERS, do, listed
from tests.support import PASSWORD, Browser, alert, sign_in, text

TOLD = "A moderator changed your name to eve"


@pytest.fixture(autouse=True)
def renamed(mod, ada):
    do(mod, "rename", ada.player, username="eve")


def test_they_are_told_on_every_page_until_they_say_that_they_know(ada):
    assert TOLD in text(ada.get("/"))
    assert TOLD in text(ada.get("/daily/"))
    assert ada.post("/accounts/new-name/", {"name": "eve", "next": "/daily/"}).url == "/daily/"
    assert TOLD not in text(ada.get("/"))


def test_an_old_tab_does_not_hide_a_later_name(mod, ada):
    do(mod, "rename", ada.player, username="fay")
    ada.post("/accounts/new-name/", {"name": "eve"})
    assert "changed your name to fay" in text(ada.get("/"))


def test_the_old_name_signs_them_in_only_until_then(guest):
    assert sign_in(guest).status_code == 302
    assert TOLD in text(guest.get("/"))
    guest.post("/accounts/new-name/", {"name": "eve"})
    assert sign_in(Browser()).status_code == 400


def test_nobody_can_take_the_old_name_while_it_is_their_only_way_in(mod, ada, bo, guest):
    account = {"username": "ADA", "password1": PASSWORD, "password2": PASSWORD}
    assert "taken" in alert(guest.post("/accounts/register/", account))
    assert "taken" in alert(do(mod, "rename", bo.player, username="ada"))
    ada.post("/accounts/new-name/", {"name": "eve"})
    assert guest.post("/accounts/register/", account).status_code == 302


def test_a_moderator_can_give_the_old_name_back(mod, ada):
    do(mod, "rename", ada.player, username="ada")
    assert "changed your name to ada" in text(ada.get("/"))


def test_a_new_holder_of_the_old_name_comes_first(guest):
    holder = Browser.of("ada").player
    sign_in(guest)
    assert guest.get("/").context["user"] == holder


def test_moderators_find_them_by_the_old_name_and_nobody_else_does(mod, ada, guest):
    assert listed(mod, PLAYERS, q="Ada") == [ada.player]
    assert guest.get("/players/ada/").status_code == 404
