from django.db import models

from accounts.owners import ONE_OWNER, Owned, OwnedQuerySet
from games.models import GameSession

# By the key of each step and medal: false until it is done, and then true or the public id of the game that did it.
# One that needs the solver is None instead of false until `training.insights.old_wins` has looked for it.
Done = dict[str, bool | str | None]


class PathProgress(Owned):
    """Which steps of one game's path someone has done. It is only a cache: see `training.path.progress`."""

    game_key = models.CharField(max_length=16)
    done = models.JSONField(default=dict)
    played_at = models.DateTimeField(null=True)  # when their latest game of this type ended

    objects = OwnedQuerySet.as_manager()

    class Meta:
        default_related_name = "paths"
        constraints = [
            models.CheckConstraint(name="path_one_owner", condition=ONE_OWNER),
            models.UniqueConstraint(name="path_player", fields=["player", "game_key"]),
            models.UniqueConstraint(name="path_guest", fields=["guest_key", "game_key"]),
        ]

    def __str__(self) -> str:
        return f"Path of {self.game_key}"


class FlawlessWin(models.Model):
    """Marks a win in which the solver found no mistake. Unlike a `StudiedGame`, it lasts as long as the game does."""

    game = models.OneToOneField(GameSession, models.CASCADE, primary_key=True, related_name="flawless")
    best = models.BooleanField()  # no move could have been better

    def __str__(self) -> str:
        return f"No mistake in game {self.pk}"
