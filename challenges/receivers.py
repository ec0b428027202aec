from django.db.models.signals import pre_delete
from django.dispatch import receiver

from challenges.models import Challenge


@receiver(pre_delete, sender=Challenge)
def delete_games(instance: Challenge, **kwargs: object) -> None:
    """A challenge's games take their title and rules from it, so they go with it."""
    instance.games.delete()
