import re

import pytest

from accounts.models import User
from moderation.models import LogEntry, Report
from tests.moderation.support import (
    QUEUE,
    classic_win,
    do,
    held_win,
    last_logged,
    listed,
    on_leaderboard,
    report_name,
    report_result,
    settle,
)
from tests.support import text


def test_a_held_result_waits_with_its_cause_figures_and_replay(mod, ada, clock):
    # In exactly ten seconds, the speed needs no rounding on any board.
    game = ada.win(ada.start("mines", "expert"), seconds=10)
    page = mod.get(QUEUE)
    assert "Held: faster than a human can play ada" in text(page)
    assert f"3BV/s {1000 * game.board.layout.bbbv() / game.elapsed_ms:.2f}" in text(page)
    assert f'href="/games/{game.public_id}/review/"' in page.text


def test_a_reported_result_waits_with_its_reason_and_guesses(mod, ada, bo):
    report_result(bo, classic_win(ada, guesses=4), "too good")
    page = text(mod.get(QUEUE))
    assert "too good bo" in page
    assert "Guesses 4" in page
    assert on_leaderboard("ada")


@pytest.mark.parametrize(("verdict", "ruling", "ranked"), [("accept", "accepted", True), ("void", "voided", False)])
def test_one_click_settles_every_report_of_a_result(mod, ada, bo, verdict, ruling, ranked):
    game = held_win(ada)
    assert "Nothing is waiting" in text(settle(mod, report_result(bo, game), verdict))
    game.refresh_from_db()
    assert (game.ruling, game.ruled_by) == (ruling, mod.player)
    assert list(Report.objects.values_list("ruling", flat=True)) == [ruling] * 2
    assert on_leaderboard("ada", "mines/expert") == ranked
    assert last_logged()[1].startswith(ruling.title())


def test_the_player_never_reads_a_reporters_words(mod, ada, bo):
    game = classic_win(ada)
    settle(mod, report_result(bo, game, "bo here, she cheats"), "void")
    page = text(ada.see(game))
    assert "judged unfair" in page
    assert "cheats" not in page


def test_a_ruling_on_the_games_page_settles_its_reports_and_no_others(mod, ada, bo):
    game, other = classic_win(ada), report_result(bo, classic_win(ada))
    report_result(bo, game)
    do(mod, "void", game)
    assert listed(mod, QUEUE) == [other]


def test_the_first_of_two_moderators_decides(root, mod, ada, bo):
    report = report_result(bo, classic_win(ada))
    settle(mod, report, "void")
    assert "settled already" in text(settle(root, report, "accept"))
    assert not on_leaderboard("ada")


def test_a_report_whose_game_is_gone_is_settled_already(mod, ada, bo):
    report = report_result(bo, classic_win(ada))
    ada.player.delete()
    assert "settled already" in text(settle(mod, report, "void"))


def test_following_a_link_settles_nothing(mod, ada, bo):
    report = report_name(bo, ada.player)
    assert mod.get(f"{QUEUE}{report.pk}/void/").url == QUEUE
    assert listed(mod, QUEUE) == [report]


def test_voiding_a_name_replaces_it_and_says_with_what(mod, ada, bo):
    report_name(mod, ada.player)
    page = text(settle(mod, report_name(bo, ada.player), "void"))
    name = User.objects.get(pk=ada.player.pk).username
    assert re.fullmatch(r"player-\d{8}", name)
    assert name in page
    assert "Nothing is waiting" in page
    assert name in ada.get("/accounts/").text


def test_accepting_a_name_leaves_it(mod, ada, bo):
    assert "Nothing is waiting" in text(settle(mod, report_name(bo, ada.player), "accept"))
    assert User.objects.named("ada").exists()
    assert last_logged() == ("mod", "Name accepted")


def test_renaming_a_player_settles_the_reports_of_their_name(mod, ada, bo):
    report_name(bo, ada.player)
    do(mod, "rename", ada.player, username="eve")
    assert listed(mod, QUEUE) == []


def test_the_queue_is_no_way_to_rename_staff(root, mod, bo):
    report = report_name(bo, root.player)
    assert "/void/" not in mod.get(QUEUE).text
    assert settle(mod, report, "void").status_code == 403
    assert listed(mod, QUEUE) == [report]


def test_the_same_click_twice_ends_on_the_first_ones_result(mod, ada, bo):
    report = report_name(bo, ada.player)
    first, second = (text(settle(mod, report, "void")) for _ in range(2))
    assert first == second
    assert LogEntry.objects.filter(action="Renamed").count() == 1


@pytest.mark.parametrize("verdict", ["accept", "void"])
def test_a_report_of_a_void_result_is_closed_and_its_reason_kept(mod, ada, bo, verdict):
    game = classic_win(ada)
    do(mod, "void", game, reason="Used a solver")
    report = report_result(bo, game)
    assert "Close report" in text(mod.get(QUEUE))

    page = text(settle(mod, report, verdict))

    assert "The result was void already, and stays so." in page
    assert "Nothing is waiting" in page
    assert "Used a solver" in text(ada.see(game))


def test_every_admin_page_counts_what_this_moderator_can_settle(root, mod, ada, bo):
    assert "Queue (" not in text(mod.get("/admin/"))
    held_win(ada)
    report_name(bo, ada.player)
    report_name(bo, mod.player)
    assert "Queue (2)" in text(mod.get("/admin/accounts/user/"))
    assert "Queue (3)" in text(root.get("/admin/"))
