from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.owners import ONE_OWNER, Owned, OwnedQuerySet
from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from training.rating import SETTLED_AFTER, Rating

ON_LEADERBOARD = Q(player__isnull=False, tries__gte=SETTLED_AFTER, taken_off=False)


class Learner(Owned):
    """One player or guest at one game. It owns their drills, mistakes and studied games."""

    game_key = models.CharField(max_length=16)
    rating = models.PositiveIntegerField(_("rating"), default=Rating().points)
    deviation = models.FloatField(default=Rating().deviation)
    tries = models.PositiveIntegerField(_("rated drills"), default=0)
    taken_off = models.BooleanField(default=False)  # a moderator has taken the rating off the leaderboard
    active_at = models.DateTimeField(default=timezone.now)

    objects = OwnedQuerySet.as_manager()

    class Meta:
        verbose_name = _("drill rating")
        verbose_name_plural = _("drill ratings")
        default_related_name = "learners"
        constraints = [
            models.CheckConstraint(name="learner_one_owner", condition=ONE_OWNER),
            models.UniqueConstraint(name="learner_player", fields=["player", "game_key"]),
            models.UniqueConstraint(name="learner_guest", fields=["guest_key", "game_key"]),
        ]
        indexes = [
            models.Index(name="learner_listed", fields=["game_key", "-rating", "player"], condition=ON_LEADERBOARD)
        ]

    def __str__(self) -> str:
        return f"{self.game_type.title} {self.rating}"

    @property
    def game_type(self) -> AnyGameType:
        return GAME_TYPES[self.game_key]

    @property
    def tries_to_settle(self) -> int:
        return max(0, SETTLED_AFTER - self.tries)
