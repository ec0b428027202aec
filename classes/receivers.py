from django.dispatch import receiver

from accounts.models import User
from accounts.signals import player_deleting
from classes.services import drills, term_end
from training.models import Attempt
from training.signals import drill_answered, drill_begun


@receiver(drill_begun)
def assign_drill(attempt: Attempt, **kwargs: object) -> None:
    drills.assign_drill(attempt=attempt)


@receiver(drill_answered)
def count_drill(attempt: Attempt, **kwargs: object) -> None:
    drills.count_drill(attempt=attempt)


@receiver(player_deleting)
def leave_classes(player: User, **kwargs: object) -> None:
    term_end.stop_teaching(teacher=player)
