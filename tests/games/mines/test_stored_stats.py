"""Statistics and replay files of games played on the site, with ms-toollib as the judge."""

from datetime import timedelta
from random import Random

import pytest

from challenges.services import close_challenge
from games.mines.grid import Grid
from games.mines.models import Board
from games.models import GameSession
from games.services.finishing import give_up
from tests.games.mines.boards import random_layout
from tests.games.mines.files.replays.makers import mines_of, oracle
from tests.support import text

BOARD = "....*.\n......\n....*."


@pytest.fixture(autouse=True)
def wait(time_machine):
    time_machine.move_to("2030-01-02", tick=False)
    return lambda seconds: time_machine.shift(timedelta(seconds=seconds))


def assert_read_back(browser, game, free_clicks=0):
    export, video = browser.export(game), oracle("a.evf", browser.see(game, "replay.evf").content)
    stats = export["stats"]
    assert (mines_of(video), video.is_completed, video.rtime_ms) == (export["layout"], game.won, export["elapsed_ms"])
    assert (video.left - free_clicks, video.right, video.double) == (stats["left"], stats["right"], stats["chords"])
    assert (video.bbbv_solved - free_clicks, video.op, video.isl) == tuple(
        stats[name] for name in ("bbbv_solved", "openings", "islands")
    )
    return video


@pytest.mark.parametrize("seed", range(8))
def test_any_game_has_the_statistics_that_ms_toollib_finds_in_its_replay(ada, wait, seed):
    rng = Random(seed)
    layout = random_layout(Grid(5, 6), 5, rng)
    game = ada.start("mines", layout="\n".join(layout.rows))
    while not game.over:
        cells = [rng.randrange(30) for _ in range(8)]
        slips = [rng.random() < seed / 100 for _ in cells]
        actions = ["flag" if layout.is_mine(cell) != slip else "open" for cell, slip in zip(cells, slips, strict=True)]
        ada.move(game, cell=["{},{}".format(*layout.grid.place(cell)) for cell in cells], action=actions)
        wait(rng.choice([0.1, 0.3, 70]))
    video = assert_read_back(ada, game)
    assert ada.export(game)["stats"]["ioe"] == pytest.approx(video.ioe)
    assert game.speed == (pytest.approx(video.bbbv_s) if game.elapsed_ms else None)


def test_wasted_clicks_count_for_ioe_and_not_for_throughput(ada, wait):
    game = ada.start("mines", layout=BOARD)
    ada.click(game, "0,4", action="flag")
    ada.click(game, "0,0", "0,0", "0,4", "1,3")  # an opening; then an empty cell, a flag and a chord, all in vain
    wait(2)
    ada.click(game, "0,3", "0,5", "1,5", "2,5")
    stats = {"bbbv_solved": 5, "left": 6, "right": 1, "chords": 2, "ioe": 5 / 9, "openings": 1, "islands": 1, "zini": 5}
    assert (ada.export(game)["stats"], game.style) == (stats, "")
    assert "3BV/s 2.50 3BV 5 Left + right + chords 6 + 1 + 2 IOE 0.56" in text(ada.see(game))
    assert "Throughput · 0.83" in text(ada.see(game))
    assert_read_back(ada, game)


def test_a_free_opening_is_to_nobodys_credit(ada, bo, wait):
    game = ada.attempt(bo.challenge("mines", layout=BOARD))
    wait(2)
    ada.click(game, "0,5", "1,4", "1,5", "2,5")
    close_challenge(challenge=game.entry.challenge)
    page = text(ada.see(game))
    assert "3BV/s 2.00 3BV 4 / 5 Left + right + chords 4 + 0 + 0 IOE 1.00" in page
    assert "Throughput · 1.00" in page
    assert "1 of the 3BV was open at the start" in page
    assert_read_back(ada, game, free_clicks=1)


def test_giving_up_a_challenge_at_once_has_no_speed(ada, bo, guest, wait):
    game = ada.attempt(bo.challenge("mines", layout=BOARD))
    assert ada.see(game, "replay.evf").status_code == 404
    wait(0.01)
    ada.act(game, "give-up")
    assert guest.see(game, "replay.evf").status_code == 403
    close_challenge(challenge=game.entry.challenge)
    assert "3BV/s 0.00 3BV 0 / 5" in text(ada.see(game))
    assert_read_back(ada, game, free_clicks=1)


def test_a_loss_shows_the_time_that_its_pace_would_have_given(ada, wait):
    game = ada.start("mines", layout=BOARD)
    ada.click(game, "0,0", "0,5")
    assert ada.export(game)["stats"] is None
    wait(3)
    ada.click(game, "0,4")
    assert "At this pace 7.500 s" in text(ada.see(game))


def test_a_win_shows_its_owner_the_gap_to_their_best(ada, bo):
    pages = [text(ada.see(game := ada.win(ada.start("mines", "beginner"), seconds=s))) for s in (30, 32.5, 29)]
    assert ["Against your best" in page for page in pages] == [False, True, True]
    assert ("best +2.500 s" in pages[1], "best −1.000 s" in pages[2]) == (True, True)
    assert "Against your best" not in text(bo.see(game))


def test_a_game_from_before_wasted_clicks_were_stored_has_no_click_counts(ada):
    game = ada.start("mines", layout=BOARD)
    Board.objects.update(idle_clicks=None)
    stats = ada.export(ada.win(game))["stats"]
    assert [name for name, value in stats.items() if value is None] == ["left", "right", "chords", "ioe"]


def test_giving_up_measures_a_move_that_another_tab_has_just_made(ada):
    game = ada.start("mines", layout=BOARD)
    read_before = GameSession.objects.with_state().get()
    ada.click(game, "0,0")
    give_up(game=read_before)
    assert ada.export(game)["stats"]["bbbv_solved"] == 1


def test_a_game_with_no_mines_yet_has_no_statistics_and_no_replay(ada):
    game = ada.start("mines", "beginner")
    ada.act(game, "give-up")
    assert (ada.export(game)["stats"], ada.see(game, "replay.evf").status_code) == (None, 404)


def test_a_game_tried_again_is_measured_from_its_own_start_and_its_replay_from_a_blank_board(ada, wait):
    first = ada.start("mines", layout=BOARD)
    ada.click(first, "0,4", action="flag")
    ada.click(first, "0,0", "0,5", "2,4")
    game = ada.reach(GameSession, f"/games/{first.public_id}/retry/", {"turn": 3})
    ada.click(game, "1,4")
    wait(2)
    ada.click(game, "1,5", "2,5")
    export, video = ada.export(game), oracle("a.evf", ada.see(game, "replay.evf").content)
    assert (export["stats"]["bbbv_solved"], export["stats"]["left"], game.style) == (3, 3, "")
    assert (video.is_completed, video.rtime_ms, video.left, video.right) == (True, export["elapsed_ms"], 5, 1)
