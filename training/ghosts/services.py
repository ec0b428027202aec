from django.db import transaction
from django.utils import timezone

from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from games.access import GameAccess
from games.models import GameSession
from games.services.finishing import abandon
from games.services.starting import check_start_limit, create_game
from training.ghosts.modes import COUNTDOWN, GhostMode
from training.ghosts.protocol import GHOSTS
from training.models import Retry


def start_race(*, visitor: Visitor, ghost: GameAccess) -> GameSession:
    """Start a race against a finished game. It ends the visitor's other races with ghosts, whose clocks still run."""
    original, visible = ghost.game, ghost.revealed
    ghosts = GHOSTS.get(original.game_key)
    if not (ghosts and original.turn and (puzzle := ghosts.puzzle(visible, original.level_info))):
        raise Refusal(gettext_noop("This game is too short to race."))
    with transaction.atomic():
        check_start_limit(visitor)
        earlier = GameSession.objects.begun_by(visitor).in_play().filter(mode=GhostMode.key)
        if waiting := earlier.filter(retry__original=original, started_at__gt=timezone.now()).first():
            return waiting
        for game in earlier:
            abandon(game=game)
        game = create_game(visitor=visitor, game_type=original.game_type, puzzle=puzzle, mode=GhostMode.key)
        game.started_at = timezone.now() + COUNTDOWN
        game.save(update_fields=["started_at"])
        Retry.objects.create(game=game, original=original, turn=0)
    return game
