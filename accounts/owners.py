"""The base of every model whose rows belong to a player or to a guest."""

from typing import Any, Self, TypeVar

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.visitors import Visitor

# The condition of a check constraint, for a model whose rows always have an owner.
ONE_OWNER = Q(player__isnull=False, guest_key=None) | Q(player=None, guest_key__isnull=False)


class Owned(models.Model):
    """A row of a player or of a guest. A subclass indexes both fields, and sets `Meta.default_related_name`."""

    player = models.ForeignKey(User, models.CASCADE, null=True, db_index=False, verbose_name=_("player"))
    guest_key = models.CharField(max_length=32, null=True, editable=False)  # noqa: DJ001 - nulls stay out of indexes

    class Meta:
        abstract = True

    @property
    def owner(self) -> Visitor:
        return Visitor(self.player, self.guest_key or "")

    def belongs_to(self, visitor: Visitor) -> bool:
        if self.player_id:
            return visitor.player is not None and visitor.player.pk == self.player_id
        return self.guest_key == visitor.guest_key


def owner_fields(visitor: Visitor) -> dict[str, Any]:
    """The values that make a new row the visitor's."""
    return {"player": visitor.player, "guest_key": None if visitor.player else visitor.guest_key}


Row = TypeVar("Row", bound=Owned)


class OwnedQuerySet(models.QuerySet[Row]):
    def owned_by(self, visitor: Visitor) -> Self:
        """The player's rows, and those that this browser made as a guest."""
        owners = Q(player=visitor.player) if visitor.player else Q(pk__in=[])
        return self.filter(owners | Q(guest_key=visitor.guest_key) if visitor.guest_key else owners)

    def begun_by(self, visitor: Visitor) -> Self:
        """Like `owned_by`, but a player does not get the rows of a guest who used the same browser."""
        return self.owned_by(Visitor(visitor.player) if visitor.player else visitor)
