"""The leaderboards as a live query over the games, sharing no code with the standings."""

from datetime import timedelta
from fractions import Fraction
from itertools import groupby

from django.utils import timezone

from games.models import GameSession


def live_ranks(game, level, by, period, no_flags=False):
    games = GameSession.objects.filter(game_key=game, level=level, mode="solo", unranked="", player__is_active=True)
    games = games.exclude(status="playing").exclude(ruling__in=["held", "voided"]).order_by("player")
    if period == "week":
        now = timezone.localtime()
        games = games.filter(ended_at__gte=now.replace(hour=0, minute=0, second=0) - timedelta(days=now.weekday()))
    if no_flags:
        games = games.exclude(moves__action="flag")
    results = {player: _result(list(played), by) for player, played in groupby(games, lambda each: each.player_id)}
    results = {player: result for player, result in results.items() if result is not None}
    return {player: 1 + sum(other < result for other in results.values()) for player, result in results.items()}


def _result(games, by):
    if by not in ("best", "speed"):
        games = [each for each in games if not each.as_guest]
    wins = [each for each in games if each.status == "won" and not each.hinted]
    if by == "best":
        return min(((each.turn if each.game_key == "bulls" else 0, each.elapsed_ms) for each in wins), default=None)
    if by == "speed":
        timed = [each for each in wins if each.game_key == "mines"]
        return min((-Fraction(each.board.layout.bbbv(), each.elapsed_ms) for each in timed), default=None)
    if by == "rate":
        return (-Fraction(len(wins), len(games)), -len(wins)) if len(games) >= 10 else None
    if len(wins) < 5:
        return None
    if games[0].game_key == "bulls":
        return Fraction(sum(each.turn if each in wins else 11 for each in games), len(games))
    return Fraction(sum(each.elapsed_ms for each in wins), len(wins))
