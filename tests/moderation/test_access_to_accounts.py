"""Nothing that a moderator can do gives them another person's account."""

import pytest
from django.core.exceptions import PermissionDenied

from accounts.models import User
from moderation import users
from moderation.admin.players import ACTIONS
from tests.classes.support import make_class
from tests.moderation.support import do, offered
from tests.support import PASSWORD, Browser, alert

CHOSEN = "another horse 43"


def sign_in(browser, name, password):
    return browser.post("/accounts/login/", {"username": name, "password": password})


@pytest.mark.parametrize("action", [action.name for action in ACTIONS if action.name != "delete"])
def test_no_action_of_a_moderator_changes_a_way_in(mod, ada, action):
    ways_in = User.objects.values_list("password", "email", "is_staff", "is_private")
    for player in (ada.player, make_class(ada).pupils.first().player):
        before = ways_in.get(pk=player.pk)
        do(mod, action, player, username=f"new{player.pk}", password=CHOSEN, again=CHOSEN, email="mod@example.org")
        assert ways_in.get(pk=player.pk) == before
    assert action != "rename" or User.objects.filter(username=f"new{ada.player.pk}").exists()


def test_only_an_administrator_sets_a_password_or_unlocks_a_name(root, mod, ada, guest):
    for _ in range(10):
        sign_in(guest, "ada", "wrong")
    assert set(offered(root, ada.player)) - set(offered(mod, ada.player)) == {"password", "unlock", "appoint"}
    assert {do(mod, action, ada.player).status_code for action in ("password", "unlock")} == {403}
    with pytest.raises(PermissionDenied):
        users.set_password(moderator=mod.player, player=ada.player, password=CHOSEN, reason="why")
    with pytest.raises(PermissionDenied):
        users.unlock(moderator=mod.player, player=ada.player)
    assert "Too many wrong passwords" in alert(sign_in(guest, "ada", PASSWORD))


def test_renaming_a_player_gives_no_more_guesses_at_their_password(mod, ada):
    guesser = Browser()
    for _ in range(10):
        sign_in(guesser, "ada", "wrong")
    do(mod, "rename", ada.player, username="eve")
    assert "Too many wrong passwords" in alert(sign_in(guesser, "eve", PASSWORD))
