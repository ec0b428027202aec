from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from challenges.models import Challenge
from moderation import rulings
from moderation.admin.base import AdminAction, ReadOnlyAdmin, link
from moderation.admin.search import by_id_or_player


class ChallengeAdmin(ReadOnlyAdmin[Challenge]):
    service_argument = "challenge"
    row_actions = [
        AdminAction(
            "clear",
            _("Clear title"),
            _("The challenge stays, under the name of its game."),
            rulings.clear_title,
            applies_to=lambda challenge: bool(challenge.title),
        )
    ]
    list_display = ["__str__", "made_by", "closes_at"]
    fields = ["public_id", "title", "made_by", "created_at", "closes_at"]
    search_fields = ["public_id"]
    search_help_text = _("A challenge's link or id, or its maker's whole name.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Challenge]:
        return super().get_queryset(request).defer("spec").prefetch_related("maker")

    def search(self, rows: QuerySet[Challenge], term: str) -> QuerySet[Challenge]:
        return by_id_or_player(rows, term, player_field="maker", order="-pk")

    def owner_of(self, row: Challenge) -> User | None:
        return row.maker

    def extra_row_context(self, request: HttpRequest, row: Challenge) -> dict[str, Any]:
        return {"links": [(_("Public page"), row.get_absolute_url())]}

    @admin.display(description=_("maker"))
    def made_by(self, challenge: Challenge) -> str:
        return link(challenge.maker) or "–"
