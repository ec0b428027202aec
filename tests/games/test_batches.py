"""Numbered moves count once and in order, however often and by whatever way they come."""

import pytest

from games.models import GameSession
from games.services.batches import Batch, play_batch
from tests.support import JSON, text

FLAG, IDLE, OPEN = (
    {"action": action, "cell": cell} for action, cell in [("flag", "0,2"), ("both", "1,3"), ("open", "0,0")]
)


@pytest.fixture
def game(ada):
    return ada.start("mines", layout="..*.\n....")


def test_moves_need_not_know_the_turn_that_those_before_them_led_to(ada, game):
    replies = [ada.send(game, number, move) for number, move in enumerate([FLAG, IDLE, OPEN])]
    assert [(reply["received"], reply["turn"]) for reply in replies] == [(1, 1), (2, 1), (3, 2)]
    assert [reply["changes"] for reply in replies[:2]] == [{"2": "F"}, {}]


def test_moves_that_come_again_are_skipped_and_answered_with_the_whole_board(ada, game):
    ada.send(game, 0, FLAG, IDLE)
    again, overlapping = ada.send(game, 0, FLAG), ada.send(game, 0, FLAG, IDLE, OPEN)
    assert (again["received"], again["marks"], "stale" in again) == (2, "##F#####", False)
    assert (overlapping["received"], overlapping["marks"]) == (3, "01F#01##")
    assert (game.turn, game.board.idle_clicks) == (2, 1)


@pytest.mark.parametrize("earlier", [[], [FLAG]])
def test_a_move_does_not_pass_one_that_is_missing(ada, game, earlier):
    ada.send(game, 0, *earlier)
    assert ada.send(game, len(earlier) + 1, OPEN)["stale"]
    assert game.turn == len(earlier)


def test_a_page_that_another_has_overtaken_is_only_brought_up_to_date(ada, game):
    ada.send(game, 0, FLAG)
    ada.send(game, 0, FLAG, sender="other", turn=1)
    for number, turn in [(0, 0), (1, 1)]:
        assert ada.send(game, number, OPEN, turn=turn).items() >= {"stale": True, "turn": 2, "marks": "#" * 8}.items()


def test_of_two_copies_that_read_the_game_together_one_counts(game):
    batch = Batch(game.public_id, "page", 0, 0, [IDLE])
    copies = [GameSession.objects.with_state().get() for _ in range(2)]
    assert [bool(play_batch(visitor=game.owner, game=copy, batch=batch)) for copy in copies] == [True, False]
    assert game.idle_clicks.count() == 1


def test_a_guess_counts_once_and_a_refused_one_not_at_all(ada):
    game = ada.start("bulls", secret="1234", length=4, max_guesses=10)
    assert ada.send(game, 0, {"guess": "1123"}).keys() == {"game", "sender", "number", "error"}
    for _ in range(2):
        reply = ada.send(game, 0, {"guess": "5678"}, {"guess": "1234"})
        assert (reply["turn"], "Congratulations" in reply["outcome"], "stale" in reply) == (2, True, False)


@pytest.mark.parametrize(
    "change",
    [{"sender": ""}, {"sender": "a" * 17}, {"sender": "\0"}, {"number": -1}, {"number": 0.5}, {"turn": None}],
)
def test_a_malformed_batch_is_refused(ada, game, change):
    fields = {"number": 0} | change
    assert ada.send(game, fields.pop("number"), OPEN, **fields) == {"error": "That message could not be read."}


@pytest.mark.parametrize("message", ["", "{", "[]", "[" * 100_000, "1" * 5000], ids=range(5))
def test_what_is_not_a_batch_is_refused(ada, game, message):
    assert ada.post(f"{game.get_absolute_url()}move/", {"message": message}, headers=JSON).status_code == 400


def test_a_batch_holds_a_hundred_moves(ada, game):
    assert "at most 100" in ada.send(game, 0, *[FLAG] * 101)["error"]
    assert ada.send(game, 0, *[FLAG] * 100)["turn"] == 100


def test_a_form_from_a_stale_tab_is_told_so_but_not_one_that_was_sent_twice(ada, game):
    pages = [text(ada.get(ada.move(game, turn=0, **move).url)) for move in (FLAG, FLAG, OPEN)]
    assert ["your last move was not played" in page for page in pages] == [False, False, True]
