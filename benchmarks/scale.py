"""Pages on a site with 1,000,000 games and 100,000 players, beside the same pages at a tenth of that."""

import gzip
import re
import time
from collections.abc import Callable
from datetime import timedelta
from random import Random
from statistics import median
from typing import NamedTuple

from django.contrib import admin
from django.db import connection
from django.db.models import F
from django.urls import reverse

from accounts.models import User
from benchmarks import population
from benchmarks.inprocess import Caller, scratch_site
from benchmarks.report import figure, heading
from challenges.models import Challenge
from games.models import GameSession
from moderation.admin.base import page_url
from moderation.admin.players import PlayerAdmin
from moderation.admin.results import GameAdmin
from moderation.models import Cause, Report

PLAYERS, GAMES, LONG_HISTORY, USUAL_HISTORY = 100_000, 1_000_000, 50_000, 100
REPEATS = 25
BOARD = "/leaderboard/bulls/classic/"


class Timing(NamedTuple):
    ms: float
    # The two sites are measured minutes apart, so each time is divided by that of a page that reads no games.
    cost: float


def run() -> None:
    with scratch_site():
        heading(f"A large site, in process on {connection.vendor} (median wall time)")
        rng = Random(1)
        last, usual, veteran = (User.objects.create_user(name) for name in ("last", "usual", "veteran"))
        population.add_games(usual, USUAL_HISTORY, rng)
        _win(Caller(last), guesses=10)

        _grow(veteran, 1, rng)
        small = _measure(last, usual, veteran)
        _grow(veteran, 9, rng)
        large = _measure(last, usual, veteran)

        print(f"  {GameSession.objects.count():,} games, {User.objects.count():,} players")
        for (name, most_ms), timing in large.items():
            figure(name, timing.ms, "ms", at_most=most_ms)
            figure("  against a tenth of the site", timing.cost / small[name, most_ms].cost, "×", at_most=2)
        _admin(usual, veteran)
        _delete(usual, veteran)


def _grow(veteran: User, tenths: int, rng: Random) -> None:
    population.add_players(PLAYERS * tenths // 10, (GAMES - LONG_HISTORY) * tenths // 10, rng)
    population.add_games(veteran, LONG_HISTORY * tenths // 10, rng)
    population.analyse()


def _time(work: Callable[[], float], control: Caller, repeats: int = REPEATS) -> Timing:
    work()
    rounds = [(work(), median(control.get("/accounts/").ms for _ in range(3))) for _ in range(repeats)]
    return Timing(median(ms for ms, _ in rounds), median(ms / control_ms for ms, control_ms in rounds))


def _page(caller: Caller, path: str, repeats: int = REPEATS) -> Timing:
    return _time(lambda: caller.get(path).ms, caller, repeats)


def _win(caller: Caller, guesses: int = 5) -> float:
    """The time of the winning move."""
    game = caller.start("bulls", level="classic")
    GameSession.objects.filter(pk=game.pk).update(started_at=F("started_at") - timedelta(minutes=9))
    wrong = [
        code
        for code in (f"{digit}{pair}" for digit in "1234" for pair in ("567", "678", "789"))
        if code != game.code.secret
    ]
    for guess in wrong[: guesses - 1]:
        caller.move(game, guess=guess)
    return caller.move(game, guess=game.code.secret).ms


def _measure(*players: User) -> dict[tuple[str, int | None], Timing]:
    """Each page's timing, by its name and its target in milliseconds."""
    last, usual, veteran = map(Caller, players)
    return {
        ("Leaderboard `best`", None): _page(usual, BOARD),
        ("Leaderboard `rate`", None): _page(usual, f"{BOARD}?by=rate"),
        ("Leaderboard `average`", None): _page(usual, f"{BOARD}?by=average"),
        ("Leaderboard of this week", None): _page(usual, f"{BOARD}?period=week"),
        ("Leaderboard for a viewer ranked last", 50): _page(last, BOARD),
        ("Leaderboard of 3BV/s", 50): _page(usual, "/leaderboard/mines/expert/?by=speed"),
        ("Leaderboard of wins without flags", 50): _page(usual, "/leaderboard/mines/expert/?no_flags=on"),
        ("Page of a player with 100 games", None): _page(last, "/players/usual/"),
        ("Page of a player with 50,000 games (5,000 at a tenth)", 150): _page(last, "/players/veteran/"),
        ("Their charts", 150): _page(last, "/players/veteran/?show=charts"),
        ("Finishing a game", None): _time(lambda: _win(usual), usual),
        ("Finishing a game, for the player with 50,000", 150): _time(lambda: _win(veteran), veteran),
    }


def _admin(usual: User, veteran: User) -> None:
    caller = Caller(User.objects.create_superuser("admin"))
    Report.objects.bulk_create(Report(cause=Cause.RESULT, game=game, reporter=usual) for game in usual.games.all())
    Caller(usual).post("/bulls/new/", {"level": "classic", "challenge": "on"})
    game = veteran.games.latest("pk")
    paths = [reverse("admin:index")]
    for model in admin.site._registry:
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        paths += [listing, f"{listing}?q=veteran", f"{listing}?q=player5", f"{listing}?q=nobody"]
        filters = re.findall(r'href="(\?\w+=\w+)"', gzip.decompress(caller.get(listing).body).decode())
        paths += [listing + query for query in set(filters)]
    paths += [page_url(row) for row in (veteran, game, Challenge.objects.get())]
    paths += [
        f"/admin/accounts/user/{veteran.pk}/{action.name}/"
        for action in PlayerAdmin.row_actions
        if action.applies_to(veteran)
    ]
    paths += [
        f"/admin/games/gamesession/{game.pk}/{action.name}/"
        for action in GameAdmin.row_actions
        if action.applies_to(game)
    ]
    times = {path: _page(caller, path, repeats=3).ms for path in paths}
    slowest = max(times, key=times.__getitem__)
    figure(f"Slowest of {len(times)} admin pages: {slowest}", times[slowest], "ms", at_most=300)


def _delete(*players: User) -> None:
    """This is timed because, on SQLite, everyone's moves wait for it."""
    for player in players:
        games, start = player.games.count(), time.perf_counter()
        player.delete()
        figure(f"Deleting an account with {games:,} games, once", (time.perf_counter() - start) * 1000, "ms")
