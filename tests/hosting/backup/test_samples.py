"""A released backup or database opens in every later version."""

import json
from importlib.metadata import version
from io import StringIO
from operator import attrgetter

import pytest
import time_machine
from django.conf import settings as site_settings
from django.contrib.auth.models import Group
from django.contrib.sessions.models import Session
from django.core.management import call_command

from accounts.models import User
from challenges.models import Challenge
from classes.models import SchoolClass
from games.models import GameSession
from leaderboard.models import Standing
from moderation.models import Report
from rooms.models import Room
from tests.classes.support import at, marks, pupils_of
from tests.hosting.backup import story
from tests.hosting.backup.make_sample import SAMPLES
from tests.hosting.backup.released import BACKUPS, DATABASES, opened
from tests.rooms.support import column, game_of, miss
from tests.support import PASSWORD, Browser, text
from tests.training.support import export
from training.models import Attempt

FIRST_RELEASE = [each for each in BACKUPS + DATABASES if each.name.startswith("1.0.0.")]
LATER_RELEASES = [each for each in BACKUPS + DATABASES if each not in FIRST_RELEASE]
name = attrgetter("name")


@pytest.fixture(params=BACKUPS + DATABASES, ids=name)
def restored(request, key_file, settings):
    with opened(request.param, key_file, settings):
        yield


def returning(who):
    """A browser that still has its cookie from before the backup. `who` is a user's id or a guest's key."""
    browser = Browser()
    sessions = (each for each in Session.objects.all() if who in each.get_decoded().values())
    browser.cookies[site_settings.SESSION_COOKIE_NAME] = next(sessions).session_key
    return browser


@pytest.mark.parametrize("kind", ["backup", "sqlite.sql.gz", "postgresql.sql.gz"])
def test_this_version_has_its_samples(kind):
    assert (SAMPLES / f"{version('puzzlesite')}.{kind}").exists()


def test_a_sample_shows_its_story_on_the_sites_pages(restored):
    ada = Browser()
    assert ada.post("/accounts/login/", {"username": "ada", "password": PASSWORD}).status_code == 302
    assert ada.get("/players/ada/games.csv").getvalue().count(b"ada,Bulls & Cows,Classic,Won,") == 10
    assert "100%" in text(ada.get("/leaderboard/bulls/classic/?by=rate"))
    assert "小明" in text(ada.get("/leaderboard/mines/beginner/"))

    challenge = Challenge.objects.get(title=story.TITLE)
    page = text(ada.get(challenge.get_absolute_url()))
    assert (story.TITLE in page, "小明" in page) == (True, True)
    assert ada.export(challenge.games.get())["secret"] == "0123"
    daily = GameSession.objects.get(entry__challenge__day__isnull=False)
    assert ada.reach(GameSession, "/daily/mines/") == daily
    ada.win(daily)
    assert (daily.mode, daily.unranked) == ("challenge", "")

    ming = returning(str(User.objects.get(username="小明").pk))
    board = GameSession.objects.get(game_key="mines", level="custom", mode="solo")
    assert ming.export(board)["view"] == ["01##", "0111", "0000"]
    ming.click(board, "0,3")
    assert ming.export(board)["status"] == "won"

    code = GameSession.objects.get(player=None, mode="solo")
    assert returning(code.guest_key).export(code)["guesses"] == [{"guess": "978", "a": 1, "b": 2}]

    root, player = Browser(), User.objects.get(username="ada")
    root.force_login(User.objects.get(username="root"), "accounts.backends.PlayerBackend")
    assert "Made a teacher" in text(root.get("/admin/moderation/logentry/"))
    assert set(Group.objects.values_list("name", flat=True)) == {"Moderators", "Teachers"}
    assert player.has_perms(["moderation.view_report", "challenges.view_challenge"])
    assert (player.date_joined, Report.objects.get(reporter__username="小明").reason) == (story.JOINED, story.REASON)


@pytest.mark.parametrize("restored", LATER_RELEASES, indirect=True, ids=name)
def test_a_later_sample_has_its_rooms_class_drills_and_import(restored):
    ada, ming = (returning(str(User.objects.get(username=each).pk)) for each in ("ada", "小明"))

    race = Room.objects.get(seats__name="李 明")
    assert set(column(ada, race, "status")) == {"ada", "小明", "李 明"}
    duel = Room.objects.get(format="duel")
    with time_machine.travel(duel.rounds.get().starts_at):
        miss(ada, game_of(ada, duel))
        ming.move(game_of(ming, duel), guess=story.DUEL_SECRET)
        assert column(ada, duel, "status")["小明"] == "won"

    school_class = SchoolClass.objects.get(name=story.TITLE)
    (pupil,) = pupils_of(school_class)  # by the card that was printed before the backup
    assert "Zoë 李" in text(pupil.get("/"))
    assert "0012" in ada.get(at(school_class, "marks.csv")).getvalue().decode()
    assert "1 of 1 right" in marks(ada, school_class)[0]

    drills = Attempt.objects.filter(learner__player__username="小明")
    assert sorted(export(ming, drill)["status"] for drill in drills) == ["open", "wrong"]
    download = json.loads(ming.get("/players/小明/games.json").getvalue())
    assert [lesson["lesson"] for lesson in download["lessons"]] == ["places"]

    imported = GameSession.objects.get(mode="imported")
    assert ming.export(imported)["stats"]["left"] > 0
    assert ming.get(f"{imported.get_absolute_url()}review/").status_code == 200


@pytest.mark.parametrize("restored", FIRST_RELEASE, indirect=True, ids=name)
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
