import pytest

from accounts.models import RateCounter, User
from games.models import GameSession
from leaderboard.models import Standing
from moderation.admin.base import page_url
from moderation.models import LogEntry
from tests.moderation.support import LOG, PLAYERS, classic_win, do, last_logged, listed, offered, on_leaderboard
from tests.support import PASSWORD, Browser, alert, text

NEW_PASSWORD = "another horse 43"


def sign_in(name, password=PASSWORD):
    return Browser().post("/accounts/login/", {"username": name, "password": password})


def is_signed_in(browser):
    return browser.get("/accounts/").status_code == 200


def lock(name):
    """For every browser at this address."""
    sign_in(name, "wrong")
    RateCounter.objects.filter(key__startswith="sign-ins:").update(count=50)
    assert "Too many wrong passwords" in alert(sign_in(name))


@pytest.mark.parametrize(
    ("term", "found"), [("ＡＤ", ["ada", "Adam"]), ("ÄRG", ["ärger"]), ("小", ["小明"]), ("%", []), ("da", [])]
)
def test_players_are_found_by_how_their_folded_name_begins(mod, term, found):
    for name in ("Adam", "ada", "ärger", "小明"):
        User.objects.create(username=name)
    assert [player.username for player in listed(mod, PLAYERS, q=term)] == found


def test_the_banned_and_the_staff_can_be_listed(root, mod, ada, bo):
    do(mod, "ban", ada.player)
    assert listed(mod, PLAYERS, role="banned") == [ada.player]
    assert listed(mod, PLAYERS, role="staff") == [mod.player, root.player]


def test_a_ban_signs_the_player_out_and_hides_their_results(mod, ada):
    classic_win(ada)
    assert on_leaderboard("ada")
    do(mod, "ban", ada.player, reason="spam")
    assert not is_signed_in(ada)
    assert not on_leaderboard("ada")
    assert "banned" in alert(sign_in("ada"))
    assert last_logged() == ("mod", "Banned: spam")


def test_lifting_a_ban_brings_back_the_results_but_no_old_sign_in(mod, ada):
    classic_win(ada)
    do(mod, "ban", ada.player)
    do(mod, "unban", ada.player, reason="a mistake")
    assert on_leaderboard("ada")
    assert not is_signed_in(ada)
    assert sign_in("ada").status_code == 302
    assert last_logged() == ("mod", "Unbanned: a mistake")


def test_a_ban_sent_twice_is_logged_once(mod, ada):
    do(mod, "ban", ada.player)
    do(mod, "ban", ada.player)
    assert LogEntry.objects.filter(moderator=mod.player).count() == 1


@pytest.mark.parametrize("reason", ["", "  ", "x" * 301, "a\0b"])
def test_a_ban_needs_a_readable_reason(mod, ada, reason):
    response = do(mod, "ban", ada.player, reason=reason)
    assert response.status_code == 400
    assert alert(response)
    assert is_signed_in(ada)


def test_a_renamed_player_keeps_their_results_under_the_new_name(mod, ada):
    classic_win(ada)
    do(mod, "rename", ada.player, username="Ｅve", reason="asked")
    assert on_leaderboard("Eve")
    assert sign_in("eve").status_code == 302
    assert last_logged() == ("mod", "Renamed: ada → Eve · asked")


@pytest.mark.parametrize(
    ("name", "why"),
    [("BO", "taken"), ("bo", "taken"), ("a b", "no spaces"), ("_a", "after the first"), ("x" * 31, "30")],
)
def test_a_new_name_follows_the_rules_of_registering(mod, ada, bo, name, why):
    response = do(mod, "rename", ada.player, username=name)
    assert response.status_code == 400
    assert why in alert(response)
    assert User.objects.get(pk=ada.player.pk).username == "ada"


def test_setting_a_password_signs_the_player_out_and_unlocks_them(root, ada):
    lock("ada")
    do(root, "password", ada.player, password=NEW_PASSWORD, again=NEW_PASSWORD, reason="forgot")
    assert not is_signed_in(ada)
    assert sign_in("ada", NEW_PASSWORD).status_code == 302
    assert last_logged() == ("root", "Password set: forgot")


@pytest.mark.parametrize(("password", "again", "why"), [("short", "short", "too short"), (NEW_PASSWORD, "x", "differ")])
def test_a_weak_or_mistyped_password_is_refused(root, ada, password, again, why):
    assert why in alert(do(root, "password", ada.player, password=password, again=again))
    assert is_signed_in(ada)


def test_unlocking_frees_that_name_alone(root, bo):
    player = Browser.of("Ada").player
    assert "unlock" not in offered(root, player)
    lock("ADA")
    lock("bo")
    assert "unlock" in offered(root, player)
    do(root, "unlock", player)
    assert sign_in("Ada").status_code == 302
    assert sign_in("bo").status_code == 400
    assert last_logged() == ("root", "Unlocked")


def test_deleting_a_player_takes_their_games_and_standings_alone(mod, ada, bo):
    classic_win(ada)
    kept = classic_win(bo)
    assert do(mod, "delete", ada.player, reason="asked").url == PLAYERS
    assert list(GameSession.objects.all()) == [kept]
    assert set(Standing.objects.values_list("player", flat=True)) == {bo.player.pk}
    assert "ada Deleted: asked mod" in text(mod.get(LOG))


def test_a_players_page_shows_what_was_done_to_them_and_not_their_address(mod):
    player = Browser.of("ada", email="ada@example.org").player
    do(mod, "ban", player, reason="<b>spam</b>")
    page = mod.get(page_url(player)).text
    assert "Banned: &lt;b&gt;spam" in page
    assert "example.org" not in page
