import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import connection, transaction

from accounts import limits
from accounts.models import User
from games.models import GameSession
from moderation import reports, rulings
from moderation.models import Cause, Report
from tests.moderation.support import classic_win, do, report_name
from tests.support import Browser, alert


def test_a_guest_signs_in_to_report(guest, ada):
    assert guest.post("/players/ada/report/", {"reason": "rude"}).url.startswith("/accounts/login/")
    assert not Report.objects.exists()


def test_a_second_report_replaces_the_reporters_first(ada, bo):
    report_name(bo, ada.player, "first")
    report_name(bo, ada.player, "second")
    assert Report.objects.get().reason == "second"


@pytest.mark.parametrize("reason", ["", "x" * 301, "a\0b"])
def test_a_report_needs_a_readable_reason(ada, bo, reason):
    assert bo.post("/players/ada/report/", {"reason": reason}).status_code == 400
    assert not Report.objects.exists()


def test_only_a_finished_game_or_a_visible_player_can_be_reported(mod, ada, bo):
    url = f"/games/{ada.start('bulls', 'classic').public_id}/report/"
    assert ada.get(url).status_code == bo.get(url).status_code == 404
    do(mod, "ban", ada.player)
    assert bo.get("/players/ada/report/").status_code == bo.get("/players/nobody/report/").status_code == 404


def test_reports_have_an_hourly_limit(ada, bo):
    for _ in range(limits.REPORTS.most):
        report_name(bo, ada.player)
    assert "limit of 20 reports" in alert(bo.post("/players/ada/report/", {"reason": "again"}))


def beside(first, second):
    """The second's result, when it starts while the first has yet to commit."""
    in_hand = Event()

    def slowly():
        with transaction.atomic():
            first()
            in_hand.set()
            time.sleep(0.5)
        connection.close()

    with ThreadPoolExecutor() as pool:
        running = pool.submit(slowly)
        assert in_hand.wait(30)
        result = second()
        running.result()
    return result


@pytest.mark.parametrize("deleted", ["game", "player"])
@pytest.mark.parametrize("report_first", [True, False])
def test_a_report_and_the_deletion_of_its_subject_take_turns(transactional_db, deleted, report_first):
    root, bo = User.objects.create_superuser("root"), User.objects.create_user("bo")
    game = classic_win(Browser.of("ada"))
    report = Report(cause=Cause.RESULT, game=GameSession.objects.select_related("player").get())

    def file():
        return reports.file_report(reporter=bo, report=report, reason="too good")

    def delete():
        return rulings.delete_game(moderator=root, game=game, reason="") if deleted == "game" else game.player.delete()

    if report_first:
        beside(file, delete)
    else:
        assert beside(delete, file) is False
    assert (GameSession.objects.count(), Report.objects.count()) == (0, 0)
