from django.db import models
from django.utils import timezone

from accounts.owners import ONE_OWNER, Owned, OwnedQuerySet


class LessonProgress(Owned):
    """How far a player or a guest is with one lesson."""

    game_key = models.CharField(max_length=16)
    slug = models.CharField(max_length=32)
    solved = models.PositiveIntegerField(default=0)  # a bit for each exercise
    updated_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)  # when it was first finished

    objects = OwnedQuerySet.as_manager()

    class Meta:
        default_related_name = "lessons"
        constraints = [
            models.CheckConstraint(name="lesson_one_owner", condition=ONE_OWNER),
            models.UniqueConstraint(name="lesson_once_a_player", fields=["player", "game_key", "slug"]),
            models.UniqueConstraint(name="lesson_once_a_guest", fields=["guest_key", "game_key", "slug"]),
        ]

    def __str__(self) -> str:
        return f"{self.game_key} {self.slug}"

    def has_solved(self, index: int) -> bool:
        return bool(self.solved >> index & 1)
