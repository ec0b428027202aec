import json
from datetime import timedelta

import pytest

from games.mines.click_log import TimedClick
from games.models import GameSession
from games.services.moves import make_move
from leaderboard.models import ALL_TIME, Standing
from tests.support import JSON, alert, text

BOARD = "..*.\n...."


@pytest.fixture(autouse=True)
def wait(time_machine):
    time_machine.move_to("2030-01-02", tick=False)
    return lambda seconds: time_machine.shift(timedelta(seconds=seconds))


@pytest.fixture
def game(wait, ada):
    game = ada.start("mines", layout=BOARD)
    ada.click(game, "0,0")
    wait(3)
    return game


def test_the_clock_stands_still_however_often_each_form_is_sent(ada, game, wait):
    for action in ["pause", "pause", "resume", "resume", "pause", "resume"]:
        assert ada.act(game, action).url == game.get_absolute_url()
        wait(100 if action == "pause" else 1)
    assert ada.export(game)["elapsed_ms"] == 6000
    ada.click(game, "1,2", "0,3", "1,3")
    export = ada.export(game)
    assert (export["status"], export["elapsed_ms"], export["moves"][-1]["at_ms"]) == ("won", 6000, 6000)


def test_nothing_shows_the_board_until_the_game_is_resumed(ada, game):
    ada.act(game, "hint")
    before = ada.export(game)
    assert "its time does not count. Yes, pause" in text(ada.see(game))
    ada.act(game, "pause")
    page = ada.see(game)
    assert "Resume" in text(page)
    assert 'name="cell"' not in page.text
    assert 'id="hint"' not in page.text
    download = json.loads(ada.get("/players/ada/games.json").getvalue())
    for export in (ada.export(game), *download["games"]):
        assert (export["paused"], export["view"], export["moves"]) == (True, ["####", "####"], [])
    stale = ada.post(f"/games/{game.public_id}/move/", {"turn": 0, "cell": "1,2", "action": "open"}, headers=JSON)
    assert stale.json()["marks"] == "########"
    ada.act(game, "resume")
    assert ada.export(game) == before | {"was_paused": True}


def test_a_paused_game_takes_no_move_and_no_hint(ada, game):
    ada.act(game, "pause")
    for refused in (ada.click(game, "1,2"), ada.act(game, "hint")):
        assert (refused.status_code, alert(refused)) == (400, "This game is paused. Resume it to play on.")
    assert (game.turn, game.hinted) == (1, False)


@pytest.mark.parametrize("actions", [["pause"], ["pause", "resume"]])
def test_a_move_that_a_pause_overtook_is_stale(ada, game, wait, actions):
    read_before = GameSession.objects.get(pk=game.pk)
    for action in actions:
        ada.act(game, action)
        wait(5)
    assert make_move(visitor=game.owner, game=read_before, turn=1, moves=[TimedClick("open", 6)]) is None


def test_giving_up_while_paused_keeps_the_time_and_shows_the_board(ada, game, wait):
    ada.act(game, "pause")
    wait(50)
    ada.act(game, "give-up")
    ada.act(game, "resume")
    export = ada.export(game)
    assert (export["paused"], export["elapsed_ms"], export["view"]) == (False, 3000, ["01##", "01##"])


def test_a_pause_before_the_clock_starts_costs_nothing(wait, ada):
    game = ada.start("mines", "beginner")
    ada.act(game, "pause")
    wait(50)
    ada.act(game, "resume")
    assert ada.win(game, seconds=60).score == 60_000


def test_a_paused_win_counts_for_the_rate_and_for_no_time(wait, ada):
    for _ in range(4):
        ada.win(ada.start("mines", "beginner"), seconds=60)
    game = ada.start("mines", "beginner")
    ada.click(game, "0,0")
    ada.act(game, "pause")
    ada.act(game, "resume")
    ada.win(game, seconds=20)
    standing = Standing.objects.get(period=ALL_TIME, style="")
    assert (standing.won, standing.best_ms, standing.average, game.speed, game.personal_best) == (
        5,
        60_000,
        None,
        None,
        False,
    )
    assert "its time does not count" in text(ada.see(game))


def test_only_the_owner_pauses_and_only_minesweeper_played_alone(ada, bo, game):
    assert bo.act(game, "pause").status_code == 404
    for other in (ada.attempt(bo.challenge("mines", "beginner")), ada.start("bulls", "classic")):
        assert "/pause/" not in ada.see(other).text
        assert (ada.act(other, "pause").status_code, other.paused) == (400, False)
