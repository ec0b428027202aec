"""Many requests at once for one change: exactly one counts, and none fails."""

import json
import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest

from puzzlesite.server.application import THREADS
from tests.hosting.client import JSON, PASSWORD
from tests.hosting.crowd import assert_games_are_whole, assert_standings_equal_a_recount

AT_ONCE = 16
ROUNDS = 5


def at_once(requests):
    start = threading.Barrier(len(requests))

    def send(request):
        start.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


def statuses(replies):
    return Counter(reply.status for reply in replies)


def secret_of(site, game):
    [(secret,)] = site.sql(f"""
        SELECT secret FROM bulls_code JOIN games_gamesession ON id = game_id WHERE public_id = '{game.split("/")[2]}'
    """)
    return secret


@pytest.fixture(scope="module")
def ada(server):
    return server.client().register("ada")


def test_one_of_many_clicks_with_one_turn_counts(ada):
    game = ada.start("mines", "expert")
    for turn in range(ROUNDS):
        replies = at_once([partial(ada.move, game, turn, action="flag", cell=f"{turn},{n}") for n in range(AT_ONCE)])
        assert statuses(replies) == {200: AT_ONCE}
        [counted] = [n for n, reply in enumerate(replies) if "stale" not in reply.json()]
        export = ada.export(game)
        assert export["view"][turn] == "#" * counted + "F" + "#" * (29 - counted)
        assert export["turn"] == len(export["moves"]) == turn + 1


def test_one_of_many_tabs_with_sockets_moves_first_and_the_others_are_told(shared_site, ada):
    game = ada.start("mines", "expert")
    with ExitStack() as stack:
        tabs = [stack.enter_context(ada.socket()) for _ in range(AT_ONCE)]
        for turn in range(ROUNDS):
            flags = [{"action": "flag", "cell": f"{turn},{n}"} for n in range(AT_ONCE)]
            replies = at_once(
                [partial(tab.move, game, 0, flags[n], turn, f"t{turn}n{n}") for n, tab in enumerate(tabs)]
            )
            [counted] = [n for n, reply in enumerate(replies) if "stale" not in reply]
            export = ada.export(game)
            assert export["view"][turn] == "#" * counted + "F" + "#" * (29 - counted)
            assert export["turn"] == len(export["moves"]) == turn + 1
    assert_games_are_whole(shared_site)


def test_a_click_that_comes_by_many_ways_at_once_counts_once(ada):
    game, flag = ada.start("mines", "expert"), {"action": "flag", "cell": "0,0"}
    with ExitStack() as stack:
        lines = [stack.enter_context(ada.socket()) for _ in range(AT_ONCE // 2)]
        for number in range(ROUNDS):
            message = {"game": game.split("/")[2], "sender": "page", "number": number, "turn": 0, "moves": [flag]}

            def by_http(message=message):
                return ada.post(f"{game}move/", {"message": json.dumps(message)}, JSON).json()

            replies = at_once([partial(line.ask, message) for line in lines] + [by_http] * (AT_ONCE // 2))
            assert {(reply["received"], reply["turn"], reply.get("stale")) for reply in replies} == {
                (number + 1, number + 1, None)
            }
    assert len(ada.export(game)["moves"]) == ROUNDS


def test_one_of_many_guesses_with_one_turn_counts(ada):
    game = ada.start("bulls", secret="9876", length=4, max_guesses=10)
    guesses = [f"{first}{second}89" for first in "1234" for second in "0567"]
    replies = at_once([partial(ada.move, game, 0, guess=guess) for guess in guesses])
    assert statuses(replies) == {200: len(guesses)}
    counted = [guess for guess, reply in zip(guesses, replies, strict=True) if "stale" not in reply.json()]
    assert len(counted) == 1
    assert [row["guess"] for row in ada.export(game)["guesses"]] == counted


def test_a_game_won_and_given_up_at_once_ends_once(shared_site, ada):
    for _ in range(ROUNDS):
        game = ada.start("bulls", "easy")
        secret = secret_of(shared_site, game)
        # A run of wins at the first guess would be held as too lucky, and could leave no standing to recount.
        for turn in (0, 1):
            ada.move(game, turn, guess=secret[turn + 1 :] + secret[: turn + 1])
        win = partial(ada.move, game, 2, guess=secret)
        replies = at_once([win, partial(ada.post, f"{game}give-up/")] * (AT_ONCE // 2))
        assert statuses(replies) == {200: AT_ONCE // 2, 302: AT_ONCE // 2}
        export = ada.export(game)
        assert (export["status"], export["turn"]) in {("won", 3), ("gave_up", 2)}
        assert {reply.json()["status"] for reply in replies if reply.status == 200} == {export["status"]}
    assert_games_are_whole(shared_site)
    assert_standings_equal_a_recount(shared_site)


def test_guest_games_kept_many_times_at_once_are_kept_once(shared_site, server):
    bo = server.client()
    games = [bo.play() for _ in range(3)]
    bo.register("bo")
    replies = at_once([partial(bo.post, "/games/keep/")] * AT_ONCE)
    assert statuses(replies) == {302: AT_ONCE}
    assert sum("Set-Cookie" in reply.headers for reply in replies) == 1  # the message that they are kept
    rows = bo.get("/players/bo/games.csv").text
    assert [rows.count(game.split("/")[2]) for game in games] == [1, 1, 1]


def test_one_of_many_who_register_one_name_gets_it(shared_site, server):
    names = ["cy", "Cy", "CY", "ｃｙ", "cy", "cY"]
    clients = [server.client() for _ in names]
    for client in clients:
        client.get("/accounts/register/")
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    replies = at_once(
        [
            partial(client.post, "/accounts/register/", {"username": name, **passwords})
            for client, name in zip(clients, names, strict=True)
        ]
    )
    assert statuses(replies) == {302: 1, 400: len(names) - 1}
    assert all("That name is taken" in reply.text for reply in replies if reply.status == 400)
    assert shared_site.sql("SELECT count(*) FROM accounts_user WHERE username_key = 'cy'") == [(1,)]


def test_a_form_sent_many_times_at_once_runs_once_and_all_get_its_answer(shared_site, server):
    dee = server.client()
    game = dee.play()
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', dee.get("/accounts/register/").text)[1]
    fields = {"username": "dee", "password1": PASSWORD, "password2": PASSWORD, "csrfmiddlewaretoken": token}
    replies = at_once([partial(dee.post, "/accounts/register/", fields)] * AT_ONCE)
    assert statuses(replies) == {302: AT_ONCE}
    sessions = [re.search(r"puzzlesite_\w{8}=(\w+)", str(reply.headers)) for reply in replies]
    assert len({session[1] for session in sessions if session}) == 1
    assert game.split("/")[2] in dee.get("/games/keep/").text


def test_more_reviews_at_once_than_there_are_threads_all_come(ada):
    games = [ada.start("mines", rows=9, cols=9, mines=30 + n) for n in range(3 * THREADS)]
    for game in games:
        ada.move(game, 0, action="open", cell="4,4")
        ada.submit(f"{game}give-up/")
    assert statuses(at_once([partial(ada.get, f"{game}review/") for game in games])) == {200: len(games)}
