"""The hot paths make a fixed number of queries, however long the game or large the site."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import GameSession
from tests.support import JSON, Browser, wrong_guesses

TRANSACTION_STATEMENTS = ("BEGIN", "COMMIT", "SAVEPOINT", "RELEASE")


def queries(request):
    with CaptureQueriesContext(connection) as captured:
        assert request().status_code == 200
    return [query["sql"] for query in captured if not query["sql"].startswith(TRANSACTION_STATEMENTS)]


def move(browser, game, **fields):
    game.refresh_from_db()
    return lambda: browser.post(f"/games/{game.public_id}/move/", {"turn": game.turn, **fields}, headers=JSON)


@pytest.mark.parametrize("earlier_moves", [0, 1000])
def test_a_minesweeper_move_takes_six_queries_and_does_not_need_the_log(ada, earlier_moves):
    game = ada.start("mines", layout="..*.\n....")
    for _ in range(earlier_moves // 100):
        ada.click(game, *["0,3"] * 100, action="flag")
    game.moves.all().delete()  # a move that needed the log would now go wrong
    assert len(queries(move(ada, game, cell=["0,1", "1,1"], action=["open"] * 2))) == 6
    assert list(game.moves.order_by("number").values_list("number", flat=True)) == [
        earlier_moves + 1,
        earlier_moves + 2,
    ]
    assert ada.export(game)["view"] == ["#1##", "#1##"]


def test_the_reply_to_one_cell_of_an_expert_board_is_under_500_bytes(ada):
    game = ada.start("mines", "expert")
    ada.click(game, "8,15")
    cell = next(c for c, mark in enumerate(game.board.view) if mark == "#" and game.board.mines[c] == ".")
    reply = ada.click(game, "{},{}".format(*game.board.grid.place(cell)), action="flag", headers=JSON)
    assert len(reply.json()["changes"]) == 1
    assert len(reply.content) < 500


def test_the_expert_page_takes_three_queries(ada):
    game = ada.start("mines", "expert")
    ada.click(game, "8,15")
    assert len(queries(lambda: ada.see(game))) == 3


def test_no_page_makes_more_queries_as_players_and_games_are_added(ada):
    challenge = ada.challenge("bulls", "easy")
    urls = ["/", "/daily/", "/challenges/", "/players/ada/", "/players/ada/games.csv", challenge.get_absolute_url()]
    urls += ["/leaderboard/", "/leaderboard/bulls/classic/?period=week", f"{challenge.get_absolute_url()}results.csv"]

    def grow(names):
        for browser in map(Browser.of, names):
            browser.win(browser.attempt(challenge))
            browser.win(browser.start("bulls", "classic"))
            ada.win(ada.attempt(browser.challenge("bulls", "easy")))
            ada.win(ada.start("bulls", "classic"))
            ada.attempt(ada.challenge("mines", "beginner"))
        ada.get("/daily/"), ada.get("/")  # The first visits make the dailies and the rows of the path.
        game = ada.start("bulls", "classic")
        for guess in wrong_guesses(game, 5):
            ada.move(game, guess=guess)
        finishing = len(queries(move(ada, game, guess=game.code.secret)))
        return {url: len(queries(lambda url=url: ada.get(url))) for url in urls} | {"finishing": finishing}

    small, large = grow("abc"), grow("defg")  # after three wins, no further one finishes a step of the path

    assert GameSession.objects.count() > 30
    assert small == large
    assert list(large.values()) == [10, 9, 5, 12, 6, 10, 5, 5, 5, 22]
