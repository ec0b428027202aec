"""Moves that a slow or dead line held up never make a game's time shorter than its play."""

from datetime import timedelta

import pytest
from django.utils import timezone

LAYOUT = "..*.\n...."
WIN = [("0,0", 0), ("1,2", 1000), ("0,3", 2500), ("1,3", 4000)]
CLICKS = [{"action": "open", "cell": cell, "at_ms": at_ms} for cell, at_ms in WIN]


@pytest.fixture(autouse=True)
def wait(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return lambda ms: time_machine.shift(timedelta(milliseconds=ms))


@pytest.mark.parametrize("together", [1, 2, 4])
def test_clicks_that_arrive_at_one_moment(ada, together):
    game = ada.start("mines", layout=LAYOUT)
    for number in range(0, len(CLICKS), together):
        ada.send(game, number, *CLICKS[number : number + together])
    assert (game.won, game.elapsed_ms, game.score) == (True, 4000, 4000)
    assert [move["at_ms"] for move in ada.export(game)["moves"]] == [0, 1000, 2500, 4000]


def test_a_guess_that_was_typed_before_the_new_game_existed(ada):
    game = ada.start("bulls", "classic")
    ada.send(game, 0, {"guess": game.code.secret, "at_ms": 3000})
    assert (game.won, game.elapsed_ms) == (True, 3000)


def test_a_tab_that_knew_nothing_of_a_pause_does_not_undo_it(ada, wait):
    game = ada.start("mines", layout=LAYOUT)
    ada.send(game, 0, CLICKS[0])
    ada.act(game, "pause")
    wait(4000)
    ada.act(game, "resume")
    ada.send(game, 1, *CLICKS[1:])
    assert (game.won, game.elapsed_ms) == (True, 0)


def test_a_clock_that_ran_before_the_page_was_shown_is_left_alone(ada, bo):
    game = ada.attempt(bo.challenge("bulls", "classic"))
    ada.send(game, 0, {"guess": game.code.secret, "at_ms": 3000})
    assert (game.won, game.elapsed_ms) == (True, 0)
