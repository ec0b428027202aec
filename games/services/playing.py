"""Moving, hinting and finishing, for every game."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.core.exceptions import PermissionDenied
from django.db import connection, transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from games.models import CLEAN_WIN, GameSession
from games.modes import mode_of
from games.protocol import MoveResult, Status
from games.signals import game_finished, result_changed


def lock_player(player_id: int | None) -> None:
    """Makes one player's results change one at a time. Take it before any lock on their games."""
    if player_id is not None:
        User.objects.lock(player_id)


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
    _refuse_if_paused(game)
    mode = mode_of(game)
    mode.before_move(game)
    result = game.game_type.play(game.state, moves)  # may deal a board, so it runs before the write lock is taken

    now = timezone.now()
    started_at = game.started_at or (now if result.turns and result.starts_clock else None)
    if started_at and mode.pausable and not game.was_paused:
        # A slow line delays the move that starts a player's own clock. The page may lengthen a time, never shorten it.
        started_at = min(started_at, now - timedelta(milliseconds=page_clock_ms))
    with transaction.atomic():
        if result.status != Status.PLAYING:
            lock_player(game.player_id)
        if not _claim_turns(game, result.turns, started_at, sender, received):
            return None
        result.save(game.clock_ms(now))
        if result.status != Status.PLAYING:
            finish(game, result.status, now)
        if result.turns:
            mode.after_move(game)
    return result


def _claim_turns(game: GameSession, count: int, started_at: datetime | None, sender: str, received: int) -> bool:
    """Advance the turn, unless another request has moved, paused or ended the game since this one read it."""
    new_start = started_at if started_at != game.started_at else None
    # Every move runs this, and the ORM takes longer to build it than the database to run it.
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE games_gamesession SET turn = turn + %s, started_at = COALESCE(%s, started_at),"
            " sender = %s, received = %s"
            " WHERE id = %s AND turn = %s AND sender = %s AND received = %s AND status = 'playing'"
            " AND paused_at IS NULL AND COALESCE(paused_ms, 0) = %s",
            [
                *(count, connection.ops.adapt_datetimefield_value(new_start), sender, received),
                *(game.pk, game.turn, game.sender, game.received, game.paused_ms or 0),
            ],
        )
        claimed: bool = cursor.rowcount == 1
    if claimed:
        game.turn, game.started_at = game.turn + count, started_at
        game.sender, game.received = sender, received
    return claimed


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


def take_hint(*, game: GameSession) -> None:
    _refuse_if_paused(game)
    if not mode_of(game).takes_hints:
        raise Refusal(gettext_noop("There are no hints in this kind of game."))
    if game.over:
        return
    moves = sorted({*game.hinted_moves, *game.game_type.hinted_moves(game.state)})
    unchanged = GameSession.objects.filter(pk=game.pk, status=Status.PLAYING, turn=game.turn)
    unchanged.update(hinted=True, hint_turn=game.turn, hinted_moves=moves)


def _refuse_if_paused(game: GameSession) -> None:
    if game.paused:
        raise Refusal(gettext_noop("This game is paused. Resume it to play on."))


def finish(game: GameSession, status: Status, now: datetime) -> None:
    """Inside a transaction that holds the player's lock and the game's row."""
    # The row is ours now, but another tab may have changed these since it was read.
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
    mode_of(game).before_finish(game)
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
