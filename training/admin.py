"""Drill ratings for moderators, who can take one off its leaderboard."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from accounts.models import User
from games.services.locks import lock_player
from moderation import log, users
from moderation.admin.base import AdminAction, ReadOnlyAdmin, link, yes_or_no
from training.models import Learner


def take_off(*, moderator: User, learner: Learner, reason: str) -> None:
    _set_taken_off(moderator, learner, reason, gettext_noop("Rating taken off"), taken_off=True)


def put_back(*, moderator: User, learner: Learner, reason: str) -> None:
    _set_taken_off(moderator, learner, reason, gettext_noop("Rating put back"), taken_off=False)


@transaction.atomic
def _set_taken_off(moderator: User, learner: Learner, reason: str, action: str, *, taken_off: bool) -> None:
    lock_player(learner.player_id)
    users.require_may_moderate(moderator, learner.player)
    if Learner.objects.filter(pk=learner.pk, taken_off=not taken_off).update(taken_off=taken_off):
        log.record(moderator=moderator, subject=learner, player=learner.player, action=action, reason=reason)


@admin.register(Learner)
class RatingAdmin(ReadOnlyAdmin[Learner]):
    service_argument = "learner"
    row_actions = [
        AdminAction(
            "take-off",
            _("Take off the leaderboard"),
            _("The player keeps their drills. Others no longer see this rating."),
            take_off,
            applies_to=lambda learner: not learner.taken_off,
        ),
        AdminAction(
            "put-back",
            _("Put back"),
            _("The rating is listed again."),
            put_back,
            applies_to=lambda learner: learner.taken_off,
        ),
    ]
    list_display = ["__str__", "whose", "tries", "is_off"]
    fields = ["whose", "rating", "tries", "is_off"]
    search_fields = ["player__username"]
    search_help_text = _("A player's whole name.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Learner]:
        return super().get_queryset(request).filter(player__isnull=False, tries__gt=0).prefetch_related("player")

    def search(self, rows: QuerySet[Learner], term: str) -> QuerySet[Learner]:
        return rows.filter(player__in=User.objects.named(term))

    def owner_of(self, row: Learner) -> User | None:
        return row.player

    def extra_row_context(self, request: HttpRequest, row: Learner) -> dict[str, Any]:
        return {"links": [(_("Public page"), reverse("leaderboard:drills", args=[row.game_key]))]}

    @admin.display(description=_("player"))
    def whose(self, learner: Learner) -> str | None:
        return link(learner.player)

    @admin.display(description=_("taken off"))
    def is_off(self, learner: Learner) -> str:
        return yes_or_no(learner.taken_off)
