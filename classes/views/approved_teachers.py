"""The moderators' page of who may make classes, for a site that does not let everyone."""

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_noop

from accounts.models import User
from accounts.visitors import signed_in
from classes.forms import UsernameForm
from classes.models import ApprovedTeacher
from classes.services.invitations import lock_named_player
from common.responses import form_page, posted, refusal_in
from moderation import log
from siteconfig.current import site_settings


@login_required
def teachers(request: HttpRequest) -> HttpResponse:
    moderator = signed_in(request)
    if not moderator.is_staff:
        raise Http404
    form = UsernameForm(posted(request))
    if form.is_valid():
        with refusal_in(form, "username"):
            change = _withdraw if "withdraw" in request.POST else _approve
            change(moderator, form.cleaned_data["username"])
            return redirect("classes:teachers")
    approved = ApprovedTeacher.objects.select_related("player").order_by("player__username_key")
    return form_page(
        request, "classes/teachers.html", form, approved=approved, limited=not site_settings().anyone_may_teach
    )


@transaction.atomic
def _approve(moderator: User, username: str) -> None:
    player = lock_named_player(username)
    if ApprovedTeacher.objects.get_or_create(player=player)[1]:
        log.record(moderator=moderator, subject=player, action=gettext_noop("Allowed to make classes"))


@transaction.atomic
def _withdraw(moderator: User, username: str) -> None:
    list(User.objects.named(username).select_for_update(no_key=True))  # a player is locked before their rows
    for approval in ApprovedTeacher.objects.filter(player__in=User.objects.named(username)):
        log.record(
            moderator=moderator, subject=approval.player, action=gettext_noop("No longer allowed to make classes")
        )
        approval.delete()
