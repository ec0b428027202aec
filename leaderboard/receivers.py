from django.db.models import Model, QuerySet
from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import ban_changed
from games.models import SOLO, GameSession
from games.signals import result_changed
from leaderboard import standings


@receiver(result_changed)
def follow_result(game: GameSession, **kwargs: object) -> None:
    if game.player_id and game.ended_on and game.mode == SOLO and not game.unranked:
        standings.recount_week(player_id=game.player_id, game_key=game.game_key, level=game.level, day=game.ended_on)


@receiver(post_delete, sender=GameSession)
def follow_deletion(instance: GameSession, origin: Model | QuerySet[Model], **kwargs: object) -> None:
    # When the player is being deleted, their standings go too, so there is nothing to recount.
    if not isinstance(origin, User) and getattr(origin, "model", None) is not User:
        follow_result(instance)


@receiver(ban_changed)
def follow_ban(player: User, **kwargs: object) -> None:
    standings.recount_player(player_id=player.pk)
