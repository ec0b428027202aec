"""Reporting a result or a username to the moderators."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from accounts import limits, quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor, signed_in, visible_player
from common.refusal import Refusal, gettext_noop
from common.responses import form_page, posted, refusal_in
from games.access import find_game
from games.models import MAX_REASON
from moderation.models import Cause, Report
from moderation.reports import file_report


class ReportForm(forms.Form):
    reason = forms.CharField(
        label=_("What is wrong?"),
        help_text=_("Up to 300 characters. Only moderators read it."),
        max_length=MAX_REASON,
        widget=forms.Textarea(attrs={"rows": 4}),
    )


@login_required
@submit_once
def report_result(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_game(Visitor.of(request), public_id)
    if access.own:
        raise Http404
    return _report(request, Report(cause=Cause.RESULT, game=access.game), access.game.get_absolute_url())


@login_required
@submit_once
def report_name(request: HttpRequest, username: str) -> HttpResponse:
    player = visible_player(request, username)
    return _report(request, Report(cause=Cause.NAME, player=player), player.get_absolute_url())


def _report(request: HttpRequest, report: Report, back: str) -> HttpResponse:
    form, reporter = ReportForm(posted(request)), signed_in(request)
    if form.is_valid():
        with refusal_in(form):
            if not limits.REPORTS.spend(reporter.pk):
                most = limits.REPORTS.most
                raise Refusal(gettext_noop("You have reached the limit of %(most)d reports an hour."), most=most)
            quota.spend(Visitor.of(request), quota.ROW_KB)
    if not form.is_valid():
        return form_page(request, "moderation/report.html", form, report=report, back=back)
    if not file_report(reporter=reporter, report=report, reason=form.cleaned_data["reason"]):
        messages.info(request, _("That has just been deleted, so there is nothing to report."))
        return redirect("home")
    messages.success(request, _("Thank you. A moderator will look at it."))
    return redirect(back)
