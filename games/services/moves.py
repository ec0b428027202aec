"""Making a move in any game: check it, apply the rules, and store the result."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from accounts import quota
from accounts.visitors import Visitor
from common import plain_sql
from games.models import GameSession
from games.modes import mode_of
from games.protocol import MoveResult, Status
from games.services.finishing import finish
from games.services.locks import lock_player
from games.services.pausing import refuse_if_paused


def make_move(
    *,
    visitor: Visitor,
    game: GameSession,
    turn: int,
    moves: Sequence[object],
    sender: str = "",
    received: int = 0,
    page_clock_ms: int = 0,
) -> MoveResult | None:
    """Apply moves of the game's own type. None means that `turn` was stale, and nothing changed."""
    if not game.belongs_to(visitor):
        raise PermissionDenied
    if not game.awaits(turn):
        return None
    refuse_if_paused(game)
    mode = mode_of(game)
    mode.before_move(game)
    # The rules may deal a board, so they run before the write lock is taken.
    result: MoveResult = game.game_type.play(game.state, moves)
    if result.kilobytes:
        quota.spend(visitor, result.kilobytes)

    now = timezone.now()
    started_at = game.started_at or (now if result.turns and result.starts_clock else None)
    if started_at and mode.pausable and not game.was_paused:
        # A slow line delays the move that starts a player's own clock. The page may lengthen a time, never shorten it.
        started_at = min(started_at, now - timedelta(milliseconds=page_clock_ms))
    # On SQLite moves share a transaction, where a savepoint would make each about 12% slower.
    with transaction.atomic(savepoint=False):
        if result.status != Status.PLAYING:
            lock_player(game.player_id)
        if not _advance_turn(game, result.turns, started_at, sender, received):
            return None
        game.game_type.store(game.state, result, game.clock_ms(now))
        if result.status != Status.PLAYING:
            finish(game, result.status, now)
        if result.turns:
            mode.after_move(game)
    return result


def _advance_turn(game: GameSession, count: int, started_at: datetime | None, sender: str, received: int) -> bool:
    """Advance the turn, unless another request has moved, paused or ended the game since this one read it."""
    new_start = started_at if started_at != game.started_at else None
    advanced = plain_sql.execute(
        "UPDATE games_gamesession SET turn = turn + %s, started_at = COALESCE(%s, started_at),"
        " sender = %s, received = %s"
        " WHERE id = %s AND turn = %s AND sender = %s AND received = %s AND status = 'playing'"
        " AND paused_at IS NULL AND COALESCE(paused_ms, 0) = %s",
        [count, new_start, sender, received, game.pk, game.turn, game.sender, game.received, game.paused_ms or 0],
    )
    if advanced:
        game.turn, game.started_at = game.turn + count, started_at
        game.sender, game.received = sender, received
    return bool(advanced)
