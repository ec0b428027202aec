from importlib.metadata import version

from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_safe

from accounts.double_submit import submit_once
from accounts.models import NAME_TAKEN
from accounts.visitors import signed_in
from classes.models import ApprovedTeacher
from common.responses import form_page, posted
from moderation import log
from puzzlesite.administration import figures
from puzzlesite.administration.access import administrators_only
from puzzlesite.administration.forms import NewAccountForm
from puzzlesite.administration.risks import risks
from puzzlesite.recent_errors import recent_errors
from siteconfig.forms import SettingsForm


@administrators_only
def change_settings(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(posted(request))
    if not form.is_valid():
        return form_page(request, "administration/settings.html", form)
    form.save()
    messages.success(request, _("The settings are saved."))
    return redirect("administration:settings")


@administrators_only
@submit_once
def new_account(request: HttpRequest) -> HttpResponse:
    """Where registration is closed, this is how a colleague gets an account."""
    form = NewAccountForm(posted(request))
    if form.is_valid():
        player = form.save(commit=False)  # hashing is slow, so it is done before the write lock is taken
        try:
            with transaction.atomic():
                player.save()
                log.record(moderator=signed_in(request), subject=player, action=gettext_noop("Account made"))
                if form.cleaned_data["teaches"]:
                    ApprovedTeacher.objects.create(player=player)
        except IntegrityError:
            form.add_error("username", NAME_TAKEN)
        else:
            messages.success(request, _("%(name)s can now sign in.") % {"name": player.username})
            return redirect("administration:settings")
    return form_page(request, "administration/new_account.html", form)


@require_safe
@administrators_only
def status(request: HttpRequest) -> HttpResponse:
    context = {
        "risks": list(risks(request)),
        "version": version("puzzlesite"),
        "database": figures.database_in_use(),
        "data_dir": settings.DATA_DIR,
        "free_bytes": figures.free_bytes(),
        "last_backup_at": figures.last_backup_at(),
        "players_now": figures.players_now(),
        "minutes": figures.NOW_MINUTES,
        "queues": figures.queue_lengths(),
        "errors": recent_errors(),
    }
    return render(request, "administration/status.html", context)
