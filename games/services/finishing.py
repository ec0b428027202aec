"""Ending a game: by a move, by giving up, or when its time runs out."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.models import CLEAN_WIN, GameSession
from games.protocol import Status
from games.services.locks import lock_player
from games.signals import game_finished, result_changed


@transaction.atomic
def give_up(*, game: GameSession) -> None:
    lock_player(game.player_id)
    if GameSession.objects.filter(pk=game.pk, status=Status.PLAYING).update(status=Status.GAVE_UP):
        finish(game, Status.GAVE_UP, timezone.now())


@transaction.atomic
def time_out(*, game: GameSession, at: datetime) -> None:
    """End a game as of the moment when its time ran out."""
    lock_player(game.player_id)
    if GameSession.objects.filter(pk=game.pk, status=Status.PLAYING).update(status=Status.GAVE_UP):
        game.timed_out = True
        finish(game, Status.GAVE_UP, at)


@transaction.atomic
def abandon(*, game: GameSession) -> None:
    """Leave a game for a new one: a loss, unless it has no move yet."""
    lock_player(game.player_id)
    if current := GameSession.objects.select_for_update().filter(pk=game.pk).in_play().first():
        if current.turn:
            current.restarted = True
            give_up(game=current)
        else:
            current.delete()


def finish(game: GameSession, status: Status, now: datetime) -> None:
    """Score and save a game. The caller's transaction must have locked the player and the game."""
    # Another tab may have changed these fields between reading the game and locking it.
    game.refresh_from_db(
        fields=[
            *("player", "guest_key", "unranked", "hinted", "hinted_moves"),
            *("turn", "started_at", "paused_at", "paused_ms"),
        ]
    )
    game.status = status
    game.ended_at, game.ended_on = now, timezone.localdate(now)
    game.elapsed_ms = game.clock_ms(now)
    game.score = game.game_type.score(game.state, won=game.won and not game.hinted)
    game.game_type.measure(game.state)
    game.personal_best = _is_personal_best(game)
    game.save()
    game_finished.send(GameSession, game=game)
    result_changed.send(GameSession, game=game)


def _is_personal_best(game: GameSession) -> bool:
    if not (game.player_id and game.won and game.ranked) or game.score is None:
        return False
    earlier = GameSession.objects.for_leaderboards().filter(
        player=game.player_id, game_key=game.game_key, level=game.level
    )
    as_good = Q(score__lt=game.score) | Q(score=game.score, elapsed_ms__lte=game.elapsed_ms)
    return not earlier.results().filter(CLEAN_WIN, as_good).exists()
