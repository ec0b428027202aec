from dataclasses import replace

import pytest

from games.mines.bbbv import Bbbv
from games.mines.buttons import count_clicks
from games.mines.files.replays.reader import read_replay
from games.mines.files.replays.recording import MAX_MS
from games.mines.files.replays.writer import write_evf
from games.mines.grid import Grid
from tests.games.mines.files.replays.makers import evf, game_on, mines_of, oracle, random_game

OFFICIAL = 0x40
BOARD = ("*..*", "....", "*..*")
GAMES = {
    **{f"random {seed}": random_game(seed, Grid(9, 13), 18, slips=seed / 100) for seed in range(6)},
    "largest": random_game(0, Grid(50, 50), 400, slips=0.02),
    "flags first": game_on(*BOARD).do("rc rr lc lr rc rr rc rr", 0, 0).do("rc rr", 2, 0).do("lc lr", 0, 3),
    "a chord first": game_on(*BOARD).do("rc rr", 0, 0).do("lc rc lr rr", 1, 1).do("lc lr", 0, 3),
    "long waits": game_on(*BOARD).do("lc lr", 0, 1).do("lc lr", 0, 2, after=256).do("lc lr", 0, 3, after=65_535),
    "given up": game_on(*BOARD).do("lc lr", 0, 1).do("mv", 0, 1, after=5_000),
}


@pytest.mark.parametrize("name", GAMES)
def test_ms_toollib_and_the_site_read_back_the_same_game(name):
    game = read_replay("a.evf", evf(GAMES[name]))
    data = write_evf(game, "李明")
    theirs, ours = oracle("a.evf", data), read_replay("a.evf", data)
    assert (mines_of(theirs), theirs.is_completed, theirs.rtime_ms) == (game.layout.rows, game.end.won, game.elapsed_ms)
    assert (theirs.left, theirs.right, theirs.double) == count_clicks(game.clicks) == count_clicks(ours.clicks)
    assert theirs.bbbv_solved == Bbbv.of(game.layout).solved(game.end)
    assert (theirs.player_identifier, data[1] & OFFICIAL) == ("李明", 0)
    assert replace(ours, clicks=game.clicks) == game


def test_a_chord_on_an_empty_cell_stays_a_chord():
    game = game_on("*..", "...", "...", won=True).do("rc rr", 0, 2).do("lc lr", 2, 2).do("rc rr", 0, 2)
    data = write_evf(read_replay("a.evf", evf(game.do("mc mr", 1, 2))), "")
    theirs = oracle("a.evf", data)
    assert (theirs.game_board[0][2], theirs.left, theirs.double) == (0, 1, 1)


@pytest.mark.parametrize(("elapsed_ms", "stated_ms"), [(86_400_000, 86_400_000), (2**33, MAX_MS)])
def test_a_game_left_for_days_keeps_as_much_time_as_the_format_holds(elapsed_ms, stated_ms):
    game = replace(read_replay("a.evf", evf(GAMES["long waits"])), elapsed_ms=elapsed_ms)
    assert oracle("a.evf", write_evf(game, "")).rtime_ms == stated_ms
