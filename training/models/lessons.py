from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User


class LessonProgress(models.Model):
    """How far a player or a guest is with one lesson."""

    player = models.ForeignKey(User, models.CASCADE, null=True, related_name="lessons", db_index=False)
    guest_key = models.CharField(max_length=32, null=True)  # noqa: DJ001 - nulls stay out of its constraint
    game_key = models.CharField(max_length=16)
    slug = models.CharField(max_length=32)
    solved = models.PositiveIntegerField(default=0)  # a bit for each exercise
    updated_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)  # the first time

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="lesson_one_owner",
                condition=Q(player__isnull=False, guest_key=None) | Q(player=None, guest_key__isnull=False),
            ),
            models.UniqueConstraint(name="lesson_once_a_player", fields=["player", "game_key", "slug"]),
            models.UniqueConstraint(name="lesson_once_a_guest", fields=["guest_key", "game_key", "slug"]),
        ]

    def __str__(self) -> str:
        return f"{self.game_key} {self.slug}"

    def has_solved(self, index: int) -> bool:
        return bool(self.solved >> index & 1)
