from datetime import UTC, datetime

import pytest

from games.mines.bbbv import Bbbv
from games.mines.buttons import count_clicks
from games.mines.files.replays.reader import read_replay
from games.mines.grid import Grid
from tests.games.mines.files.replays import makers
from tests.games.mines.files.replays.makers import MAKERS, SECRET, game_on, mines_of, oracle, random_game

ORACLE_READS = ["arbiter.avf", "1.rmv", "2.rmv", "0.evf", "1.evf", "2.evf", "3.evf", "4.evf", "2005.mvf"]
GAMES = [random_game(seed, slips=seed / 40) for seed in range(8)] + [random_game(8, Grid(7, 21), 25)]


def test_the_games_are_both_won_and_lost():
    assert {game.won for game in GAMES} == {True, False}


@pytest.mark.parametrize("name", ORACLE_READS)
def test_a_file_reads_as_ms_toollib_reads_it(name):
    for game in GAMES:
        data = MAKERS[name](game)
        ours, theirs = read_replay(name, data), oracle(name, data)
        assert ours.layout.rows == mines_of(theirs) == game.layout.rows
        assert ours.end.won == (theirs.bbbv_solved == theirs.bbbv) == game.won
        assert ours.elapsed_ms == theirs.rtime_ms
        assert count_clicks(ours.clicks) == (theirs.left, theirs.right, theirs.double)
        assert Bbbv.of(ours.layout).solved(ours.end) == theirs.bbbv_solved


@pytest.mark.parametrize("name", MAKERS)
def test_every_format_gives_the_same_game_and_keeps_no_secret(name):
    for game in GAMES:
        read = read_replay(name.upper(), MAKERS[name](game))
        assert read.fingerprint == read_replay("a.evf", makers.evf(game)).fingerprint
        assert read.elapsed_ms == game.ms
        assert SECRET.decode() not in repr(read)


def test_two_games_have_two_fingerprints():
    assert len({read_replay("a.evf", makers.evf(game)).fingerprint for game in GAMES}) == len(GAMES)


@pytest.mark.parametrize(
    ("name", "zone"), [("arbiter.avf", None), ("2006.mvf", None), ("1.rmv", UTC), ("3.evf", UTC), ("4.evf", UTC)]
)
def test_the_date_has_a_zone_only_if_the_format_has(name, zone):
    assert read_replay(name, MAKERS[name](GAMES[0])).started_at == datetime(2021, 6, 4, 12, 39, 2, tzinfo=zone)


def test_evf_4_passes_over_a_transcoded_header_and_records_of_other_kinds():
    others = b"\x52\0" + b"\x6f\0\1\2" + b"\xc8\0\x27\x10" + bytes(8) + b"\xc9\0\x27\x10text\0"
    plain = read_replay("a.evf", makers.evf(GAMES[0]))
    assert read_replay("a.evf", makers.evf(GAMES[0], summary=0x08, extra=others)) == plain


@pytest.mark.parametrize(("version", "extra"), [(1, b"\0\1\2\3\4"), (2, b"\x1c\5\x7f"), (2, b"\x0d\1\1")])
def test_rmv_passes_over_timestamps_short_moves_and_the_looks_of_cells(version, extra):
    plain = read_replay("a.rmv", makers.rmv(GAMES[0], version))
    assert read_replay("a.rmv", makers.rmv(GAMES[0], version, extra=extra)) == plain


def test_rmv_flags_from_before_the_start_are_right_clicks():
    game = game_on("*.", "..", won=True).do("lc lr", 1, 1).do("mc mr", 1, 1)
    read = read_replay("a.rmv", makers.rmv(game, flags=[(0, 0)]))
    assert (read.end.view, count_clicks(read.clicks)) == ("F111", (1, 1, 1))


def test_avf_is_timed_by_its_events_and_may_lack_the_newer_lines():
    data = makers.avf(GAMES[0], stated_ms=3_610, trailer=b"\r")
    assert read_replay("a.avf", data).elapsed_ms == GAMES[0].ms


@pytest.mark.parametrize("name", ["arbiter.avf", "2.rmv", "4.evf", "2005.mvf"])
def test_one_click_can_win_in_no_time(name):
    read = read_replay(name, MAKERS[name](game_on("*..", "...", "...", won=True).do("lc lr", 2, 2)))
    assert (read.end.won, read.elapsed_ms) == (True, 0)


def test_a_first_click_is_safe_unless_the_board_was_known_or_it_hit_a_mine():
    def given(row, col, mode):
        return read_replay("a.evf", makers.evf(game_on("*.", "..", mode=mode).do("lc lr", row, col))).given

    assert [given(1, 1, 0), given(1, 1, 1), given(0, 0, 0)] == [False, True, True]
