"""Giving a guest's lessons and drills to the player who then signed in at that browser."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.visitors import Visitor, signed_in
from games.services.locks import lock_player
from training.learners import locked_learner, open_attempt
from training.lessons import progress
from training.models import Attempt, Learner, LessonProgress
from training.models.drills import AttemptStatus
from training.path.progress import reset

RECENT = timedelta(hours=1)


class GuestProgress(NamedTuple):
    """The lessons and drills that a guest did in this browser."""

    lessons: int
    drills: int
    latest: datetime

    @property
    def is_recent(self) -> bool:
        """Only recent work is ticked by default, because older work may be a stranger's."""
        return timezone.now() - self.latest < RECENT


def guest_progress(guest_key: str) -> GuestProgress | None:
    if not guest_key:
        return None
    lessons = LessonProgress.objects.filter(guest_key=guest_key).values_list("updated_at", flat=True)
    answered = Attempt.objects.filter(learner__guest_key=guest_key).exclude(status=AttemptStatus.OPEN)
    drills = answered.values_list("answered_at", flat=True)
    times = [time for time in (*lessons, *drills) if time]
    return GuestProgress(len(lessons), len(drills), max(times)) if times else None


@transaction.atomic
def forget_guest(guest_key: str) -> None:
    LessonProgress.objects.filter(guest_key=guest_key).delete()
    Learner.objects.filter(guest_key=guest_key).delete()


@transaction.atomic
def claim(request: HttpRequest) -> None:
    visitor = Visitor.of(request)
    lock_player(signed_in(request).pk)
    if not guest_progress(visitor.guest_key):
        return
    progress.take_from_guest(visitor)
    for guest in Learner.objects.select_for_update().filter(guest_key=visitor.guest_key).order_by("game_key"):
        _take_drills(locked_learner(visitor, guest.game_key), guest)
    reset(visitor)
    messages.success(request, _("Those lessons and drills are now yours."))


def _take_drills(learner: Learner, guest: Learner) -> None:
    """A guest can start afresh until luck helps, so their answers never count towards a listed rating."""
    # A learner has one open drill at most. If the player has their own, the guest's stays where this browser finds it.
    attempts = guest.attempts.exclude(status=AttemptStatus.OPEN) if open_attempt(learner) else guest.attempts.all()
    attempts.update(learner=learner, rating_before=None, rating_after=None)
    guest.mistakes.filter(studied_game=None).update(learner=learner)  # a game's mistakes follow the game
    if guest.tries and not learner.tries:
        learner.rating = guest.rating  # the deviation is not copied, so the rating starts as uncertain as any
        learner.save(update_fields=["rating"])
    if not open_attempt(guest):
        guest.delete()
