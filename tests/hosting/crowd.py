"""Players who keep playing through a failure and, like the page's script, send again until they are answered.

Every second one moves over a socket, without waiting for each reply. The others use HTTP.
"""

import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import cycle

from websockets import WebSocketException

from tests.hosting.client import JSON
from tests.hosting.server import wait_for

MOST_ROUNDS = 50  # of two games each, which stays under the limit on new games
GUESSES = [{"guess": guess} for guess in ("123", "456", "789", "147", "258", "369", "159", "357", "246", "135")]
CLICKS = [*({"action": "flag", "cell": f"8,{col}"} for col in range(8)), {"action": "open", "cell": "0,0"}]


class Crowd:
    def __init__(self, clients):
        self.clients = clients
        self.acknowledged = []  # (client, game, move)
        self.failures = 0
        self._leaving = threading.Event()
        self._test_failed = False

    def __enter__(self):
        self._pool = ThreadPoolExecutor(len(self.clients))
        ways = cycle([self._move_by_http, self._move_by_socket])
        self._players = [self._pool.submit(self._play, client, next(ways)) for client in self.clients]
        return self

    def __exit__(self, error, *details):
        self._test_failed = error is not None
        self._leaving.set()
        self._pool.shutdown()
        for player in [] if error else self._players:
            player.result()

    def wait_for_moves(self, count):
        goal = len(self.acknowledged) + count
        wait_for(lambda: len(self.acknowledged) >= goal or any(p.done() for p in self._players), "moves")

    def assert_no_move_is_lost(self):
        games = {}
        for client, game, move in self.acknowledged:
            games.setdefault((client, game), []).append(move)
        assert games
        for (client, game), moves in games.items():
            assert _moves(client.export(game)) == moves

    def _play(self, client, make_moves):
        for _ in range(MOST_ROUNDS):
            if self._leaving.is_set():
                return
            for kind, level, moves in (("bulls", "easy", GUESSES), ("mines", "beginner", CLICKS)):
                game = self._send(client, f"/{kind}/new/", {"level": level}).location.removeprefix(client.url.path)
                if make_moves(client, game, moves)["status"] == "playing":
                    self._send(client, f"{game}give-up/", {})

    def _move_by_http(self, client, game, moves):
        for turn, move in enumerate(moves):
            reply = self._send(client, f"{game}move/", {"turn": turn, **move}, JSON).json()
            assert reply["turn"] == turn + 1, reply
            self.acknowledged.append((client, game, move))
            if reply["status"] != "playing":
                break
        return reply

    def _move_by_socket(self, client, game, moves):
        stored = 0

        def attempt():
            nonlocal stored
            with client.socket() as socket:
                for number in range(stored, len(moves)):
                    socket.send_move(game, number, moves[number])
                while "retry" not in (reply := socket.receive()):
                    assert stored <= reply["turn"] == reply["received"] > reply["number"], reply
                    self.acknowledged += [(client, game, move) for move in moves[stored : reply["turn"]]]
                    stored = reply["turn"]
                    if stored == len(moves) or reply["status"] != "playing":
                        return reply
            return None

        return self._until_answered(attempt)

    def _send(self, client, *request):
        def attempt():
            reply = client.post(*request)
            assert reply.status in (200, 302, 502, 503), (reply.status, reply.text)
            return reply if reply.status < 500 else None

        return self._until_answered(attempt)

    def _until_answered(self, attempt):
        def answer():
            assert not self._test_failed  # the server may never come back
            try:
                reply = attempt()
            except (OSError, HTTPException, WebSocketException):
                reply = None
            self.failures += reply is None
            return reply

        return wait_for(answer, "an answer")


def _moves(export):
    if export["game"] == "bulls":
        return [{"guess": guess["guess"]} for guess in export["guesses"]]
    return [{"action": move["action"], "cell": "{},{}".format(*move["cell"])} for move in export["moves"]]


def assert_games_are_whole(site):
    broken = site.sql("""
        SELECT public_id FROM games_gamesession AS game
        WHERE turn != (SELECT count(*) FROM bulls_guess WHERE game_id = game.id)
                    + (SELECT count(*) FROM mines_move WHERE game_id = game.id)
           OR (status = 'playing') != (ended_at IS NULL)
           OR id NOT IN (SELECT game_id FROM bulls_code UNION SELECT game_id FROM mines_board)
    """)
    assert broken == []


def assert_standings_equal_a_recount(site):
    query = """
        SELECT player_id, game_key, level, period, best_score, best_ms, played, won, score_total, score_count
        FROM leaderboard_standing ORDER BY player_id, game_key, level, period
    """
    standings = site.sql(query)
    site.sql("DELETE FROM leaderboard_standing")
    site.run("rebuild_standings")
    assert standings
    assert standings == site.sql(query)
