"""Drills as an assignment. A new drill of the right kind counts towards the one that its pupil opened last."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.visitors import Visitor
from classes.models import Assignment, DrillCount
from classes.services.assignments import assignment_transaction
from classes.services.transactions import lock_existing_player
from training.drills.services import next_drill
from training.models import Attempt, Learner
from training.models.drills import AttemptStatus


def play_drills(*, assignment: Assignment, player: User) -> Attempt:
    """Open the assignment, and give the pupil's open drill or else a new one."""
    with transaction.atomic():
        lock_existing_player(player)
        with assignment_transaction(assignment):
            assignment.drill_counts.update_or_create(player=player, defaults={"opened_at": timezone.now()})
    return next_drill(
        visitor=Visitor(player), game_type=assignment.game_type, pattern=assignment.pattern, only_new=True
    )


def last_opened(learner: Learner) -> DrillCount | None:
    """The pupil's count for the assignment that they opened last in this game, in a class that they still attend."""
    if learner.player_id is None:
        return None
    counts = DrillCount.objects.select_related("assignment").filter(
        player=learner.player_id,
        opened_at__isnull=False,
        assignment__game_key=learner.game_key,
        assignment__school_class__archived=False,
        assignment__school_class__pupils__player=learner.player_id,
    )
    return counts.order_by("opened_at").last()


def assign_drill(*, attempt: Attempt) -> None:
    """Decide, as a drill begins, what it will count towards."""
    if (count := last_opened(attempt.learner)) and count.assignment.takes(attempt):
        DrillCount.objects.filter(pk=count.pk, finished_at=None).update(attempt=attempt)


def count_drill(*, attempt: Attempt) -> None:
    """The caller holds the learner's lock, so the count cannot change meanwhile."""
    if count := DrillCount.objects.filter(attempt=attempt).select_related("assignment").first():
        DrillCount.objects.filter(pk=count.pk).update(
            done=count.done + 1,
            right=count.right + (attempt.status == AttemptStatus.RIGHT),
            finished_at=attempt.answered_at if count.done + 1 >= count.assignment.count else None,
        )
