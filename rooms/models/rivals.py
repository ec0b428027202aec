"""The rivals' names, and how each game came out against them."""

from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.visitors import Visitor
from games.models import EXCLUDED, GameSession

# No username or nickname can have brackets, so a rival's name marks it as a computer wherever it is shown.
COMPUTER_NAMES = {
    "easy": _("Computer (easy)"),
    "medium": _("Computer (medium)"),
    "hard": _("Computer (hard)"),
    "expert": _("Computer (expert)"),
    "best": _("Computer (best)"),
}


class Outcome(models.TextChoices):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class RivalResultQuerySet(models.QuerySet["RivalResult"]):
    def of(self, visitor: Visitor) -> Self:
        """A player does not get the results of a guest who used the same browser."""
        if visitor.player:
            return self.filter(game__player=visitor.player)
        return self.filter(game__guest_key=visitor.guest_key) if visitor.guest_key else self.none()

    def counted(self) -> Self:
        return self.exclude(game__ruling__in=EXCLUDED)

    def beaten(self, game_key: str) -> set[str]:
        """The rivals that lost at least one of these games."""
        wins = self.counted().filter(outcome=Outcome.WIN, game__game_key=game_key)
        return set(wins.values_list("rival", flat=True).distinct())


class RivalResult(models.Model):
    """How a game came out against one rival. It belongs to the game, so it outlives the room and follows its owner."""

    game = models.ForeignKey(GameSession, models.CASCADE, related_name="rival_results", db_index=False)
    rival = models.CharField(max_length=16)  # one of `games.rivals.RIVALS`
    outcome = models.CharField(max_length=4, choices=Outcome)

    objects = RivalResultQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_result_a_rival", fields=["game", "rival"])]

    def __str__(self) -> str:
        return f"Game {self.game_id} against {self.rival}: {self.outcome}"
