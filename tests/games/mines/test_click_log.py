"""Each click keeps its own time, also one that changed nothing."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.mines import clicks
from games.mines.click_log import read_log
from games.mines.models import Board, IdleClick


@pytest.fixture
def wait(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return lambda ms: time_machine.shift(timedelta(milliseconds=ms))


@pytest.fixture
def game(ada, wait):
    game = ada.start("mines", layout="..*.\n....")
    ada.send(game, 0, click("open", "0,0", 0))
    return game


def click(action, cell, at_ms=""):
    return {"action": action, "cell": cell, "at_ms": at_ms}


def log(game):
    return [tuple(each) for each in read_log(game.pk, game.turn)][1:]


def test_clicks_that_arrive_together_keep_their_own_times(ada, game, wait):
    wait(1000)
    ada.send(game, 1, click("flag", "0,2", 200), click("open", "0,2", 450), click("flag", "0,2", 700))
    assert log(game) == [("flag", 2, 200, True), ("open", 2, 450, False), ("flag", 2, 700, True)]
    assert [move["at_ms"] for move in ada.export(game)["moves"]] == [0, 200, 700]


@pytest.mark.parametrize(("claimed", "stored"), [(0, 500), (700, 700), (10**11, 1000), (-1, 1000), ("soon", 1000)])
def test_a_time_is_held_between_the_click_before_and_its_arrival(ada, game, wait, claimed, stored):
    wait(500)
    ada.click(game, "0,0")
    wait(500)
    ada.send(game, 0, click("flag", "0,2", claimed), turn=1)
    assert log(game)[-1] == ("flag", 2, stored, True)


def test_a_page_cannot_shorten_the_time_of_a_win(ada, game, wait):
    wait(9000)
    ada.send(game, 1, *(click("open", cell, 1) for cell in ("1,2", "0,3", "1,3")))
    assert (game.won, game.elapsed_ms, game.score) == (True, 9000, 9000)
    assert [at_ms for _, _, at_ms, _ in log(game)] == [1, 1, 9000]


def test_clicks_before_the_clock_starts_are_at_zero(ada):
    game = ada.start("mines", "beginner")
    ada.send(game, 0, click("flag", "0,0", 50), click("open", "0,0", 90), click("both", "1,1", 99))
    assert (game.turn, game.started_at, game.board.mines) == (1, None, "")
    assert log(game) == [("open", 0, 0, False), ("both", 10, 0, False)]


def test_both_buttons_chord_on_a_number(ada, game):
    ada.send(game, 1, click("flag", "0,2"), click("both", "0,1"))
    assert log(game)[-1] == ("open", 1, 0, True)
    assert ada.export(game)["view"] == ["01F#", "011#"]


def test_a_game_stores_only_so_many_idle_clicks(ada, game, monkeypatch):
    monkeypatch.setattr(clicks, "MAX_IDLE_CLICKS", 2)
    for _ in range(4):
        ada.click(game, "0,0")
    ada.click(game, "1,2")
    assert (game.board.idle_clicks, IdleClick.objects.count(), game.turn) == (2, 2, 2)


def test_a_game_from_before_idle_clicks_were_stored_gets_none(ada, game):
    Board.objects.update(idle_clicks=None)
    ada.click(game, "0,0", "1,2")
    assert (game.board.idle_clicks, IdleClick.objects.count(), game.turn) == (None, 0, 2)
