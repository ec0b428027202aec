from datetime import UTC, datetime, timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from games.mines.files.replays.reader import MAX_BYTES
from games.mines.grid import Grid
from games.mines.models import IdleClick, Import
from games.models import GameSession
from leaderboard.models import Standing
from moderation.models import Report
from tests.games.mines.files.replays.makers import MAKERS, STARTED, avf, evf, game_on, mines_of, oracle, random_game
from tests.support import alert, text

URL = "/mines/replays/"
WIN = random_game(1, Grid(9, 9), 10, slips=0)
LOSS = game_on("*..*", "....", "*..*").do("lc lr", 1, 1).do("lc lr", 0, 0, after=2500)


def upload(browser, files, **options):
    return browser.post(URL, {"replay_file": [SimpleUploadedFile(*file) for file in files.items()]}, **options)


def imported(browser, name, data):
    response = upload(browser, {name: data})
    assert response.status_code == 302, alert(response)
    game = GameSession.objects.get(public_id=response.url.split("/")[2])
    assert response.url == f"/games/{game.public_id}/review/"
    return game


@pytest.mark.parametrize("name", ["arbiter.avf", "2.rmv", "4.evf", "2005.mvf"])
def test_a_file_becomes_a_finished_game_with_its_own_times_clicks_and_review(ada, name):
    data = MAKERS[name](WIN)
    game, theirs = imported(ada, name, data), oracle(name, data)
    export = ada.export(game)
    stats = export["stats"]
    assert [export[key] for key in ("mode", "level", "status", "ranked")] == ["imported", "beginner", "won", False]
    assert (export["layout"], export["elapsed_ms"], export["bbbv"]) == (mines_of(theirs), theirs.rtime_ms, theirs.bbbv)
    assert (stats["left"], stats["right"], stats["chords"]) == (theirs.left, theirs.right, theirs.double)
    assert (export["moves"][-1]["at_ms"], game.started_at.date().isoformat()) == (theirs.rtime_ms, "2021-06-04")
    assert len(ada.see(game, "review.json").json()["moves"]) == sum(
        move["action"] == "open" for move in export["moves"]
    )
    assert "imported" in text(ada.see(game, "review/"))

    again = oracle("a.evf", ada.see(game, "replay.evf").content)
    assert (again.rtime_ms, again.left, again.double) == (theirs.rtime_ms, theirs.left, theirs.double)


def test_a_loss_and_an_unfinished_game_keep_their_results(ada):
    stopped = game_on("*..*", "....", "*..*").do("lc lr", 1, 1).do("rc rr", 0, 0)
    games = [imported(ada, "a.evf", evf(game)) for game in (LOSS, stopped)]
    assert [(game.status, game.elapsed_ms) for game in games] == [("lost", 2500), ("gave_up", 100)]


def test_an_import_is_in_the_history_and_in_no_rank_rate_or_best(ada):
    game = imported(ada, "a.evf", evf(WIN))
    assert (Standing.objects.exists(), Report.objects.exists(), game.personal_best) == (False, False, False)
    stats, _, history = text(ada.get("/players/ada/")).rpartition("History Game")
    assert ("Beginner" in stats, "Won imported" in history) == (False, True)
    assert "never ranked" in text(ada.see(game))
    slower = ada.win(ada.start("mines", "beginner"), seconds=900)
    assert (slower.personal_best, "Against your best" in text(ada.see(slower))) == (True, False)


def test_the_same_replay_twice_is_one_game_for_each_player(ada, bo):
    first = imported(ada, "a.evf", evf(WIN))
    assert imported(ada, "COPY.EVF", evf(WIN)) == first != imported(bo, "a.evf", evf(WIN))
    assert "1 replay was already here." in text(ada.see(first, "review/"))


def test_of_several_files_the_good_ones_are_imported_and_each_bad_one_is_named(ada):
    files = {"a.evf": evf(WIN), "<i>cut.avf": avf(WIN)[:300], "b.avf": avf(LOSS), "again.evf": evf(WIN)}
    page = text(upload(ada, files, follow=True))
    assert "Imported 2 replays. 1 replay was already here. <i>cut.avf: This file is cut short." in page
    assert page.count("2021-06-04") == ada.player.games.count() == 2
    assert ("3×4, 4 mines" in page, page.count("3BV/s"), ada.get(URL).text.count('/review/"')) == (True, 1, 2)


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({}, "Choose a replay file first."),
        ({"a.evf": b""}, "a.evf: This file is empty."),
        ({"a.evf": evf(WIN)[:-50], "b.txt": b"..*"}, "cut short. Save or download it again. b.txt: This is not a"),
        ({"a.evf": bytes(MAX_BYTES + 1)}, "up to 2 MB"),
    ],
)
def test_a_refused_upload_names_the_cause_and_stores_nothing(ada, files, reason):
    response = upload(ada, files)
    assert (response.status_code, GameSession.objects.exists()) == (400, False)
    assert reason in alert(response)


def test_only_this_route_takes_a_large_body(ada):
    large = evf(WIN) + bytes(MAX_BYTES - len(evf(WIN)))
    assert imported(ada, "a.evf", large).won
    assert upload(ada, {f"{number}.evf": large for number in range(5)}).status_code == 413
    assert ada.post("/mines/new/", {"layout_file": SimpleUploadedFile("a.evf", large)}).status_code == 413


@pytest.mark.parametrize("microseconds", [0, 1, 2**55, 2**64 - 1])
def test_a_date_that_cannot_be_true_becomes_now(ada, microseconds):
    data = evf(LOSS).replace((STARTED * 10**6).to_bytes(8), microseconds.to_bytes(8))
    assert timezone.now() - imported(ada, "a.evf", data).ended_at < timedelta(minutes=1)


def test_a_date_with_no_zone_is_the_sites(ada, settings):
    settings.TIME_ZONE = "Asia/Shanghai"
    assert imported(ada, "a.avf", avf(LOSS)).started_at == datetime(2021, 6, 4, 4, 39, 2, tzinfo=UTC)


def test_a_guest_is_asked_to_sign_in(guest):
    assert upload(guest, {"a.evf": evf(WIN)}).url.startswith("/accounts/login/")
    assert not GameSession.objects.exists()


def test_imports_go_with_the_account(ada):
    imported(ada, "a.evf", evf(WIN))
    ada.player.delete()
    assert (Import.objects.count(), IdleClick.objects.count()) == (0, 0)


def test_a_replay_is_raced_as_a_ghost_and_its_board_is_no_secret_afterwards(ada, clock):
    game = imported(ada, "a.evf", evf(WIN))
    race = ada.reach(GameSession, f"{game.get_absolute_url()}race/")
    clock.wait(seconds=3)
    assert "The ghost's game" in text(ada.see(ada.win(race)))
    assert imported(ada, "a.evf", evf(WIN)) == game
