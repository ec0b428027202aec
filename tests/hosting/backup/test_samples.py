"""A released backup or database opens in every later version."""

from io import StringIO

import pytest
from django.contrib.auth.models import Group
from django.contrib.sessions.models import Session
from django.core.management import call_command

from accounts.models import User
from challenges.models import Challenge
from games.models import GameSession
from leaderboard.models import Standing
from moderation.models import Report
from tests.hosting.backup import story
from tests.hosting.backup.released import BACKUPS, DATABASES, opened
from tests.support import PASSWORD, Browser, text


@pytest.fixture(params=BACKUPS + DATABASES, ids=lambda path: path.name)
def restored(request, key_file, settings):
    with opened(request.param, key_file, settings):
        yield


def returning(user_id):
    """A browser that still has its cookie from before the backup."""
    browser = Browser()
    sessions = (each for each in Session.objects.all() if each.get_decoded().get("_auth_user_id") == user_id)
    browser.cookies["sessionid"] = next(sessions).session_key
    return browser


def test_a_sample_shows_its_story_on_the_sites_pages(restored):
    ada = Browser()
    assert ada.post("/accounts/login/", {"username": "ada", "password": PASSWORD}).status_code == 302
    assert len(ada.get("/players/ada/games.csv").getvalue().splitlines()) == 1 + 10
    assert "100%" in text(ada.get("/leaderboard/bulls/classic/?by=rate"))
    assert "小明" in text(ada.get("/leaderboard/mines/beginner/"))

    challenge = Challenge.objects.get(title=story.TITLE)
    page = text(ada.get(challenge.get_absolute_url()))
    assert (story.TITLE in page, "小明" in page) == (True, True)
    assert ada.export(challenge.games.get())["secret"] == "0123"
    assert ada.reach(GameSession, "/daily/mines/") == GameSession.objects.get(entry__challenge__day__isnull=False)

    ming = returning(str(User.objects.get(username="小明").pk))
    board = GameSession.objects.get(game_key="mines", level="custom")
    assert ming.export(board)["view"] == ["01##", "0111", "0000"]
    ming.click(board, "0,3")
    assert ming.export(board)["status"] == "won"

    code = GameSession.objects.get(player=None)
    assert returning(None).export(code)["guesses"] == [{"guess": "978", "a": 1, "b": 2}]

    root, player = Browser(), User.objects.get(username="ada")
    root.force_login(User.objects.get(username="root"), "accounts.backends.PlayerBackend")
    assert "Made a teacher" in text(root.get("/admin/moderation/logentry/"))
    assert set(Group.objects.values_list("name", flat=True)) == {"Moderators", "Teachers"}
    assert player.has_perms(["moderation.view_report", "challenges.view_challenge"])
    assert (player.date_joined, Report.objects.get(reporter__username="小明").reason) == (story.JOINED, story.REASON)


def test_the_upgrade_measures_old_games_and_ranks_them_as_a_recount_would(restored):
    game = GameSession.objects.get(game_key="mines", status="won", player__username="小明")
    export = Browser().export(game)
    assert (export["stats"]["bbbv_solved"], export["stats"]["left"]) == (export["bbbv"], None)
    assert (game.speed, game.style) == (1000 * export["bbbv"] / export["elapsed_ms"], "no_flags")

    def standings():
        return {tuple(row[1:]) for row in Standing.objects.values_list()}

    upgraded = standings()
    call_command("rebuild_standings", stdout=StringIO())
    assert upgraded == standings()
