"""A database that 1.0.0 made, upgraded in place.

Beside the story, it has a moderator, "mod", who worked in Chinese: they replaced the name "rude", voided a win of
"bo", and banned and deleted "gone", the newest player. "bo" has a held win, a late attempt and a game of practice.
"""

import pytest
from django.db import connection

from accounts.models import User
from games.models import GameSession
from moderation.models import Report
from tests.hosting.backup.make_sample import SAMPLES
from tests.hosting.backup.released import opened
from tests.hosting.backup.support import command, remove_players
from tests.hosting.backup.test_samples import returning
from tests.moderation.support import LOG, PLAYERS, QUEUE, listed, on_leaderboard, settle
from tests.support import Browser, text


@pytest.fixture
def mod(key_file, settings):
    with opened(SAMPLES / f"1.0.0.{connection.vendor}.sql.gz", key_file, settings):
        yield returning(str(User.objects.get(username="mod").pk))


def test_a_moderator_stays_signed_in_with_their_rights_the_queue_and_the_log(mod):
    assert [report.cause for report in listed(mod, QUEUE)] == ["pace", "result"]
    settle(mod, Report.objects.get(cause="pace"), "accept")
    assert on_leaderboard("bo", "mines/expert")

    log = text(mod.get(LOG))
    renamed = listed(mod, PLAYERS, q="rude")[0].username
    assert f"Renamed: rude → {renamed} · Reported username mod" in log
    assert f"Bulls & Cows {GameSession.objects.get(ruling='voided').public_id} bo Voided: Shared the answer mod" in log
    assert "Player gone gone Banned: a good reason mod" in log


def test_each_game_keeps_its_reason_for_being_played(mod):
    games = GameSession.objects.filter(entry__challenge__title="Last week").order_by("pk")
    assert [(game.mode, game.unranked) for game in games] == [("challenge", "late"), ("challenge-practice", "")]
    assert [mod.export(game)["mode"] for game in games] == ["challenge", "practice"]
    assert set(GameSession.objects.filter(entry=None).values_list("mode", "unranked")) == {
        ("solo", ""),
        ("solo", "custom"),
    }


def test_after_a_restore_a_newcomer_does_not_get_a_deleted_players_id_or_log_entries(mod, tmp_path):
    newest = User.objects.latest("pk").pk
    command("backup", tmp_path / "site.backup")
    remove_players()
    command("restore", tmp_path / "site.backup")

    newcomer = Browser.of("newcomer").player

    assert newcomer.pk == newest + 2
    assert "Banned" not in text(mod.get(f"{PLAYERS}{newcomer.pk}/change/"))
