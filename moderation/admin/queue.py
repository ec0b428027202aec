"""The admin's queue of reports and held results."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.visitors import Visitor, signed_in
from games.access import GameAccess
from games.models import GameSession
from games.modes import with_titles
from moderation import rulings
from moderation.admin.base import ReadOnlyAdmin, link
from moderation.models import Report
from moderation.users import may_moderate


class QueueAdmin(ReadOnlyAdmin[Report]):
    list_per_page = 20
    change_list_template = "admin/queue.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        games = Prefetch("game", GameSession.objects.with_state().prefetch_related("player"))
        return Report.objects.filter(ruling="").prefetch_related(games, "player", "reporter")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.settle_view))
        return [
            path("", self.admin_site.admin_view(self.changelist_view), name="moderation_report_changelist"),
            path("<int:pk>/accept/", view, {"service": rulings.accept_report}, name="moderation_report_accept"),
            path("<int:pk>/void/", view, {"service": rulings.void_report}, name="moderation_report_void"),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        response = super().changelist_view(request, extra_context)
        if isinstance(response, TemplateResponse) and (context := response.context_data) and "cl" in context:
            with_titles(report.game for report in context["cl"].result_list if report.game)
            context["waiting"] = [_entry(request, report) for report in context["cl"].result_list]
        return response

    def settle_view(self, request: HttpRequest, pk: int, service: Callable[..., None]) -> HttpResponse:
        if not request.user.has_perm("moderation.change_report"):
            raise PermissionDenied
        if report := Report.objects.filter(pk=pk).first():
            try:
                service(moderator=signed_in(request), report=report)
            except ValidationError as refusal:
                messages.warning(request, " ".join(refusal.messages))
            else:
                messages.success(request, _outcome(report))
        else:
            messages.warning(request, _("That has been settled already, so nothing was changed."))
        return redirect("admin:moderation_report_changelist")


def _entry(request: HttpRequest, report: Report) -> dict[str, Any]:
    return {
        "report": report,
        "player": link(report.game.player if report.game else report.player),
        "access": report.game and GameAccess(Visitor.of(request), report.game),
        "may_void": report.player is None or may_moderate(signed_in(request), report.player),
    }


def _outcome(report: Report) -> str:
    if report.game:
        return f"{report.game.get_ruling_display()} · {report.game}"
    return _("The player's name is %(name)s.") % {"name": report.player}
