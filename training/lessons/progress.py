"""Keeping track of the exercises that someone has solved."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.owners import owner_fields
from accounts.visitors import Visitor
from games.housekeeping import GUEST_GAMES_LAST
from games.protocol import Json
from games.services.locks import lock_player
from training.lessons.catalogue import find_lesson
from training.models import LessonProgress
from training.path.progress import recheck_kind
from training.path.steps import LessonStep
from training.protocol import Lesson


def progress_in(visitor: Visitor, lesson: Lesson) -> LessonProgress:
    return (
        LessonProgress.objects.begun_by(visitor).filter(game_key=lesson.game_key, slug=lesson.slug).first()
        or LessonProgress()
    )


def begin(*, visitor: Visitor, lesson: Lesson) -> None:
    """Note that the lesson is open now, before anything in it is solved."""
    _add(visitor, lesson, 0)


def record(*, visitor: Visitor, lesson: Lesson, index: int) -> None:
    _add(visitor, lesson, 1 << index)


@transaction.atomic
def take_from_guest(visitor: Visitor) -> None:
    """Add what a guest solved in this browser to the signed-in player's progress."""
    left = LessonProgress.objects.begun_by(Visitor(guest_key=visitor.guest_key))
    for progress in left:
        if lesson := find_lesson(progress.game_key, progress.slug):
            _add(visitor, lesson, progress.solved)
    left.delete()


def old_guest_progress() -> QuerySet[LessonProgress]:
    """The progress of guests who have solved nothing for as long as a guest's games are kept."""
    of_guests = LessonProgress.objects.filter(player=None)
    active = of_guests.filter(updated_at__gte=timezone.now() - GUEST_GAMES_LAST)
    return of_guests.exclude(guest_key__in=active.values("guest_key"))


def export(player: User) -> Iterator[Json]:
    for progress in player.lessons.order_by("pk"):
        solved = [index + 1 for index in range(progress.solved.bit_length()) if progress.has_solved(index)]
        yield {
            "game": progress.game_key,
            "lesson": progress.slug,
            "solved": solved,
            "finished_at": progress.finished_at,
        }


@transaction.atomic
def _add(visitor: Visitor, lesson: Lesson, solved: int) -> None:
    lock_player(visitor.player.pk if visitor.player else None)
    rows = LessonProgress.objects.select_for_update()
    progress, _ = rows.get_or_create(game_key=lesson.game_key, slug=lesson.slug, **owner_fields(visitor))
    progress.solved |= solved
    progress.updated_at = timezone.now()
    if not progress.finished_at and all(map(progress.has_solved, range(len(lesson.exercises)))):
        progress.finished_at = progress.updated_at
    progress.save()
    if progress.finished_at:
        recheck_kind(visitor, lesson.game_key, LessonStep)
