import csv
import re
from datetime import timedelta

import pytest

from accounts.visitors import Visitor
from games.mines.click_log import TimedClick
from games.models import GameSession
from games.registry import GAME_TYPES
from games.services.moves import make_move
from games.services.starting import start_game
from tests.support import text

BOARD = "....*.\n......\n....*."
SAFE = ["0,0", "0,5", "1,4", "1,5", "2,5"]


@pytest.fixture(autouse=True)
def wait(time_machine):
    time_machine.move_to("2030-01-02", tick=False)
    return lambda seconds: time_machine.shift(timedelta(seconds=seconds))


@pytest.fixture
def play(ada, wait):
    def play(seconds, cells=SAFE, *, flag=False):
        game = ada.start("mines", layout=BOARD)
        ada.click(game, cells[0])
        wait(seconds)
        if flag:
            ada.click(game, "0,4", action="flag")
        ada.click(game, *cells[1:])
        return game.public_id

    return play


def listed(browser, query=""):
    history = browser.get(f"/players/ada/?{query}").text.partition('id="history"')[2]
    return re.findall(r'href="/games/(\w+)/"', history)


def restart(browser, times, level="beginner"):
    visitor, mines = Visitor(browser.player), GAME_TYPES["mines"]
    for _ in range(times + 1):
        game = start_game(visitor=visitor, game_type=mines, puzzle=mines.puzzle(mines.levels[level]))
        make_move(visitor=visitor, game=game, turn=0, moves=[TimedClick("flag", 0)] * 2)
    return game


def test_history_sorts_by_a_statistic_with_wins_first_and_filters_no_flag_games(ada, play):
    slow, flagged, loss, wasteful = play(9), play(2, flag=True), play(0.1, ["0,0", "0,4"]), play(5, ["0,0"] * 3 + SAFE)
    assert listed(ada) == [wasteful, loss, flagged, slow]
    assert listed(ada, "sort=speed") == listed(ada, "sort=time") == [flagged, wasteful, slow, loss]
    assert listed(ada, "sort=ioe") == [slow, flagged, wasteful, loss]
    assert listed(ada, "sort=speed&no_flags=on") == [wasteful, slow, loss]
    assert "Won 0.83 2.000 s 2.50 3BV/s" in text(ada.get("/players/ada/?sort=ioe"))
    assert ada.get("/players/ada/?sort=mines").status_code == 400


def test_the_csv_has_the_statistics_after_its_other_columns(ada, play, wait):
    ada.win(ada.start("bulls", "classic"))
    game = play(3)
    header, mines, bulls = csv.reader(ada.get("/players/ada/games.csv").getvalue().decode().splitlines())
    assert header[8:12] == ["Id", "3BV", "3BV solved", "3BV/s"]
    assert mines[8:] == [game, "5", "5", "1.667", "5", "0", "0", "1.0", "1", "1", "5", "No flags"]
    assert bulls[9:] == [""] * 11


def test_a_run_of_restarts_is_one_row_and_each_still_counts(ada):
    won = ada.win(restart(ada, 55))
    restart(ada, 2, "expert")
    page = text(ada.get("/players/ada/"))
    assert (len(listed(ada)), listed(ada)[1]) == (3, won.public_id)
    assert re.findall(r"(\d+) restarts in a row", page) == ["2", "55"]
    assert "Beginner 56 1.8%" in page
    assert len(listed(ada, "level=beginner&result=gave_up&page=3")) == 5


def test_pages_of_rows_miss_no_game_and_split_no_run(ada, monkeypatch):
    monkeypatch.setattr("players.history.PAGE_SIZE", 2)
    for times in (7, 1, 3):
        ada.win(restart(ada, times))
    rows = [game for number in range(1, 5) for game in listed(ada, f"page={number}")]
    assert [GameSession.objects.get(public_id=game).status for game in rows] == ["won", "gave_up"] * 3


def test_a_players_page_has_the_average_of_the_last_12_wins(ada, wait):
    for seconds in [100, *range(20, 32)]:
        assert ("last 12 wins" in text(ada.get("/players/ada/"))) == (seconds == 31)
        wait(1)
        ada.win(ada.start("mines", "beginner"), seconds=seconds)
    ada.lose(ada.start("mines", "beginner"))
    assert "Average of the last 12 wins · Beginner 25.500 s" in text(ada.get("/players/ada/"))
