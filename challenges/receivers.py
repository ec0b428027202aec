from django.db.models import Model, QuerySet
from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import player_deleting
from challenges import today
from challenges.models import ATTEMPT, LATE, Challenge
from games.models import GameSession
from games.signals import game_finished, result_changed


@receiver(pre_delete, sender=Challenge)
def delete_games(instance: Challenge, **kwargs: object) -> None:
    """A challenge's games take their title and rules from it, so they go with it."""
    instance.games.delete()


@receiver(player_deleting)
def clear_titles(player: User, **kwargs: object) -> None:
    """The challenges stay for those who played them, but a title is its maker's own text."""
    player.challenges.update(title="")


@receiver(game_finished)
def leave_late_attempt_unranked(game: GameSession, **kwargs: object) -> None:
    if game.mode == ATTEMPT and not game.unranked and game.ended_at and game.ended_at >= game.entry.challenge.deadline:
        game.unranked = LATE
        game.save(update_fields=["unranked"])


@receiver(result_changed)
def follow_result(game: GameSession, **kwargs: object) -> None:
    today.recount(game)


@receiver(post_delete, sender=GameSession)
def follow_deletion(instance: GameSession, origin: Model | QuerySet[Model], **kwargs: object) -> None:
    """A player who is being deleted has no streak left to count."""
    if not isinstance(origin, User) and getattr(origin, "model", None) is not User:
        today.recount(instance)
