"""Beginning a game."""

from django.db import transaction
from django.utils import timezone

from accounts import limits
from accounts.models import User
from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from games.models import SOLO, GameSession, GameSessionQuerySet
from games.protocol import AnyGameType
from games.puzzles import CUSTOM, Puzzle
from games.services.finishing import abandon


def check_start_limit(visitor: Visitor) -> None:
    """Count a new game against the limit. Its row lock also makes one visitor's starts take turns."""
    if not limits.NEW_GAMES.spend(visitor.key):
        raise Refusal(
            gettext_noop("You have reached the limit of %(most)d new games a minute. Wait a moment."),
            most=limits.NEW_GAMES.most,
        )
    if visitor.player and not User.objects.lock(visitor.player.pk):
        raise Refusal(gettext_noop("That player has been deleted."))


@transaction.atomic
def start_game(*, visitor: Visitor, game_type: AnyGameType, puzzle: Puzzle, replacing: str = "") -> GameSession:
    """Start a solo game. It gives up the open game at the same ranked level, and the one named by `replacing`."""
    check_start_limit(visitor)
    for game in GameSession.objects.owned_by(visitor).in_play().filter(game_key=game_type.key, mode=SOLO):
        same_level = puzzle.level.ranked and game.level == puzzle.level.key
        left_by_guest = visitor.player and not game.player_id
        if (same_level and not left_by_guest) or game.public_id == replacing:
            abandon(game=game)
    unranked = "" if puzzle.level.ranked else CUSTOM.name
    return create_game(visitor=visitor, game_type=game_type, puzzle=puzzle, mode=SOLO, unranked=unranked)


def create_game(
    *, visitor: Visitor, game_type: AnyGameType, puzzle: Puzzle, mode: str, unranked: str = ""
) -> GameSession:
    game = GameSession.objects.create(
        player=visitor.player,
        guest_key=None if visitor.player else visitor.guest_key,
        as_guest=visitor.player is None,
        game_key=game_type.key,
        level=puzzle.level.key,
        mode=mode,
        unranked=unranked,
        turn=puzzle.turn,
    )
    if game_type.create(game.pk, puzzle.spec):
        game.started_at = timezone.now()
        game.save(update_fields=["started_at"])
    return game


def games_at_stake(visitor: Visitor) -> GameSessionQuerySet:
    """The visitor's open ranked games. Starting a new game at the same level would turn one into a loss."""
    return GameSession.objects.begun_by(visitor).in_play().for_leaderboards().filter(turn__gt=0)


def levels_at_stake(visitor: Visitor) -> set[tuple[str, str]]:
    return set(games_at_stake(visitor).values_list("game_key", "level"))
