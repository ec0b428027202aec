"""The term's end: archiving, deleting, and pupils keeping their accounts."""

from django import forms
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from accounts.double_submit import submit_once
from accounts.forms import RegisterForm
from accounts.models import NAME_TAKEN, User
from accounts.visitors import signed_in
from classes.access import taught_class
from classes.forms import DeleteClassForm
from classes.models import SchoolClass
from classes.services import cards, term_end
from common.refusal import Refusal
from common.responses import cleaned, form_page, posted, reason


class LetKeepForm(forms.Form):
    pupil = forms.IntegerField(label=gettext_lazy("Pupil"), required=False)  # empty means all pupils
    allow = forms.BooleanField(required=False)


@require_safe
@login_required
def choices(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    return render(request, "classes/end.html", _with_counts(school_class))


def _with_counts(school_class: SchoolClass) -> dict[str, object]:
    holders = school_class.pupils.with_cards()
    return {"school_class": school_class, "cards": holders.count(), "allowed": holders.filter(may_keep=True).count()}


@require_POST
@login_required
def archive(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    if "reopen" in request.POST:
        term_end.reopen_class(school_class=school_class)
    else:
        term_end.archive_class(school_class=school_class)
    return redirect(school_class)


@require_POST
@login_required
def let_keep(request: HttpRequest, public_id: str) -> HttpResponse:
    holders = taught_class(request, public_id).pupils.with_cards()
    data = cleaned(LetKeepForm(request.POST))
    chosen = holders if data["pupil"] is None else holders.filter(pk=data["pupil"])
    chosen.update(may_keep=data["allow"])
    messages.success(request, _("Saved."))
    pupil = data["pupil"] and chosen.first()
    return redirect(pupil) if pupil else redirect("classes:end", public_id)


@login_required
@submit_once
def delete(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    form = DeleteClassForm(school_class, posted(request))
    if form.is_valid():
        term_end.delete_class(school_class=school_class)
        messages.success(request, _("“%(title)s” is deleted.") % {"title": school_class})
        return redirect("classes:index")
    moved_in = school_class.pupils.with_cards().exclude(player__former_places=None).count()
    return form_page(request, "classes/delete.html", form, moved_in=moved_in, **_with_counts(school_class))


@login_required
@submit_once
def keep(request: HttpRequest) -> HttpResponse:
    if not signed_in(request).is_private:
        return redirect("accounts:account")
    if not signed_in(request).class_places.filter(may_keep=True).exists():
        return render(request, "classes/keep.html", status=403)
    player = User.objects.get(pk=signed_in(request).pk)  # a copy, since even an invalid form changes its instance
    form = RegisterForm(posted(request), instance=player, initial={"username": ""})
    if form.is_valid():
        try:
            cards.keep_account(player=form.save(commit=False))
        except Refusal as refusal:
            form.add_error(None, reason(refusal))
        except IntegrityError:
            form.add_error("username", NAME_TAKEN)
        else:
            request.user = player
            auth.update_session_auth_hash(request, player)
            messages.success(request, _("This account is now yours. Next time, sign in with your name and password."))
            return redirect("home")
    return form_page(request, "classes/keep.html", form)
