from collections.abc import Iterator

from django.db import transaction

from accounts.models import User
from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from games.models import GameSession
from games.protocol import Json, Status
from games.puzzles import Puzzle
from games.services.finishing import abandon
from games.services.starting import check_start_limit, create_game
from training.models import Retry
from training.retries.modes import RetryMode


def start_retry(*, visitor: Visitor, original: GameSession, turn: int) -> GameSession:
    """Start a retry, which replaces the visitor's other retries of that game. They must be allowed its answer."""
    puzzle = _puzzle(original, turn)
    with transaction.atomic():
        check_start_limit(visitor)
        earlier = GameSession.objects.begun_by(visitor).in_play().filter(mode=RetryMode.key, retry__original=original)
        if unplayed := earlier.filter(retry__turn=turn, turn=puzzle.turn).first():
            return unplayed
        for game in earlier:
            abandon(game=game)
        game = create_game(visitor=visitor, game_type=original.game_type, puzzle=puzzle, mode=RetryMode.key)
        game.hinted_moves = original.hinted_moves
        game.save(update_fields=["hinted_moves"])
        Retry.objects.create(game=game, original=original, turn=turn)
    return game


def export(player: User) -> Iterator[Json]:
    rows = Retry.objects.filter(game__player=player).order_by("pk")
    for game, original, turn, mode in rows.values_list("game__public_id", "original__public_id", "turn", "game__mode"):
        yield {"game": game, "original": original, "turn": turn, "ghost": mode != RetryMode.key}


def _puzzle(original: GameSession, turn: int) -> Puzzle:
    last = original.turn if original.status == Status.GAVE_UP else original.turn - 1
    if not 0 <= turn <= last:
        raise Refusal(gettext_noop("Choose a turn from 0 to %(last)d: after that the game was over."), last=last)
    if not (puzzle := original.game_type.puzzle_at(original.state, turn)):
        raise Refusal(gettext_noop("This game has no position to try again."))
    return puzzle
