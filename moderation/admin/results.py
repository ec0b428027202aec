from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.visitors import Visitor
from challenges.models import ChallengeEntry
from common.templatetags.formats import duration
from games.access import GameAccess
from games.models import SOLO, GameSession, Ruling
from games.modes import mode_of
from games.templatetags.game_tags import result_label
from moderation import rulings
from moderation.admin.base import AdminAction, ReadOnlyAdmin, link, yes_or_no
from moderation.admin.forms import VoidForm
from moderation.admin.search import by_id_or_player

ACTIONS: list[AdminAction[GameSession]] = [
    AdminAction(
        "accept",
        _("Accept"),
        _("The result counts, and is never held again."),
        rulings.accept,
        applies_to=lambda game: game.ruling == Ruling.HELD,
    ),
    AdminAction(
        "restore",
        _("Restore"),
        _("The result counts, and is never held again."),
        rulings.accept,
        applies_to=lambda game: game.ruling == Ruling.VOIDED,
    ),
    AdminAction(
        "void",
        _("Void"),
        _("The result no longer counts for leaderboards, medals, streaks, rooms or marks. It can be restored."),
        rulings.void,
        applies_to=lambda game: game.over and game.ruling != Ruling.VOIDED,
        form=VoidForm,
    ),
    AdminAction(
        "delete",
        _("Delete"),
        _("The game and its moves are deleted for good. A voided result can be restored."),
        rulings.delete_game,
        permission="delete",
    ),
]


class GameAdmin(ReadOnlyAdmin[GameSession]):
    service_argument = "game"
    row_actions = ACTIONS
    list_display = ["public_id", "owner", "played", "result", "turn", "time", "ruling", "ended_at"]
    search_fields = ["public_id"]
    search_help_text = _("A game's link or id, or a player's whole name.")
    change_form_template = "admin/game.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[GameSession]:
        return super().get_queryset(request).prefetch_related("player")

    def get_fields(self, request: HttpRequest, obj: GameSession | None = None) -> list[Any]:
        fields = ["owner", "played", "result", "time", "hint", "started_at", "ended_at"]
        if obj and obj.mode != SOLO:
            fields.append("part_of")
        if obj and mode_of(obj).why_unranked(obj):
            fields.append("why_unranked")
        if obj and obj.ruling:
            fields += ["ruling", "reason", "ruled_by"] if obj.ruling_reason else ["ruling"]
        return fields

    def search(self, rows: QuerySet[GameSession], term: str) -> QuerySet[GameSession]:
        return by_id_or_player(rows, term, player_field="player", order="-ended_at")

    def owner_of(self, row: GameSession) -> User | None:
        return row.player

    def extra_row_context(self, request: HttpRequest, row: GameSession) -> dict[str, Any]:
        return {"game": row, "access": GameAccess(Visitor.of(request), row)}

    @admin.display(description=_("player"))
    def owner(self, game: GameSession) -> str:
        return link(game.player) or str(_("A guest"))

    @admin.display(description=_("game"))
    def played(self, game: GameSession) -> str:
        return f"{game.game_type.title} · {game.level_info.title}"

    @admin.display(description=_("result"))
    def result(self, game: GameSession) -> str:
        return result_label(game)

    @admin.display(description=_("part of"))
    def part_of(self, game: GameSession) -> str:
        """Only a challenge is linked: the page of a class or a room is for its members."""
        entry = ChallengeEntry.objects.filter(game=game).first()
        return link(entry and entry.challenge) or mode_of(game).title(game)

    @admin.display(description=_("why unranked"))
    def why_unranked(self, game: GameSession) -> str:
        return str(mode_of(game).why_unranked(game))

    @admin.display(description=_("reason"))
    def reason(self, game: GameSession) -> str:
        return gettext(game.ruling_reason)  # stock reasons are stored in English

    @admin.display(description=_("hinted"))
    def hint(self, game: GameSession) -> str:
        return yes_or_no(game.hinted)

    @admin.display(description=_("Time"))
    def time(self, game: GameSession) -> str:
        return duration(game.elapsed_ms)
