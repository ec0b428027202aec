from django.db.models.signals import pre_delete
from django.dispatch import receiver

from challenges.models import Challenge


@receiver(pre_delete, sender=Challenge)
def delete_games(instance: Challenge, **kwargs: object) -> None:
    """They cannot be shown without it."""
    instance.games.delete()
