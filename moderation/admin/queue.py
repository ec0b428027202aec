"""The admin's queue of reports and held results."""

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

from accounts.double_submit import submit_once
from accounts.models import User
from accounts.visitors import Visitor, signed_in
from games.access import GameAccess
from games.models import GameSession, Ruling
from games.modes import with_titles
from moderation import reports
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
        view = self.admin_site.admin_view(require_POST(submit_once(self.settle_view)))
        return [
            path("", self.admin_site.admin_view(self.changelist_view), name="moderation_report_changelist"),
            path("<int:pk>/accept/", view, {"ruling": Ruling.ACCEPTED}, name="moderation_report_accept"),
            path("<int:pk>/void/", view, {"ruling": Ruling.VOIDED}, name="moderation_report_void"),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        response = super().changelist_view(request, extra_context)
        if isinstance(response, TemplateResponse) and (context := response.context_data) and "cl" in context:
            with_titles(report.game for report in context["cl"].result_list if report.game)
            context["waiting"] = [_entry(request, report) for report in context["cl"].result_list]
        return response

    def settle_view(self, request: HttpRequest, pk: int, ruling: Ruling) -> HttpResponse:
        if not request.user.has_perm("moderation.change_report"):
            raise PermissionDenied
        if report := Report.objects.filter(pk=pk).first():
            was_void = report.game is not None and report.game.ruling == Ruling.VOIDED and not report.ruling
            try:
                reports.settle(moderator=signed_in(request), report=report, ruling=ruling)
            except ValidationError as refusal:
                messages.warning(request, " ".join(refusal.messages))
            else:
                messages.success(request, _outcome(report, was_void))
        else:
            messages.warning(request, _("That has been settled already, so nothing was changed."))
        return redirect("admin:moderation_report_changelist")


def _entry(request: HttpRequest, report: Report) -> dict[str, Any]:
    return {
        "report": report,
        "player": link(report.about),
        "access": report.game and GameAccess(Visitor.of(request), report.game),
        "may_settle": may_moderate(signed_in(request), report.about),
    }


def _outcome(report: Report, was_void: bool) -> str:
    if was_void:
        return _("The report is closed. The result was void already, and stays so.")
    if report.game:
        return f"{report.game.get_ruling_display()} · {report.game}"
    # Read afresh: the first of two clicks may have renamed them since this one began.
    return _("The player's name is %(name)s.") % {"name": User.objects.filter(pk=report.player_id or 0).first()}
