"""Joining and leaving a class with an account of one's own."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import quota
from accounts.double_submit import submit_once
from accounts.models import User
from accounts.visitors import Visitor, signed_in
from classes.access import classes_of, find_member, taught_class
from classes.forms import InvitationForm
from classes.services import invitations, rosters
from common.refusal import Refusal, gettext_noop
from common.responses import form_page, posted, refusal_in


@login_required
@submit_once
def invite(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    form = InvitationForm(posted(request))
    if form.is_valid():
        with refusal_in(form, "username"):
            quota.spend(Visitor.of(request), quota.ROW_KB)
            player = invitations.invite(teacher=signed_in(request), school_class=school_class, **form.cleaned_data)
            messages.success(request, _("%(name)s will find the invitation on their home page.") % {"name": player})
            return redirect("classes:invite", public_id)
    waiting = school_class.invitations.select_related("player").order_by("pk")
    teachers = school_class.teachers.order_by("pk")
    return form_page(
        request, "classes/invite.html", form, school_class=school_class, waiting=waiting, teachers=teachers
    )


@require_POST
@login_required
@submit_once
def withdraw(request: HttpRequest, public_id: str) -> HttpResponse:
    """Withdraw an invitation, or remove a colleague from the class."""
    school_class = taught_class(request, public_id)
    named = User.objects.named(request.POST.get("username", "")).exclude(pk=signed_in(request).pk)
    school_class.invitations.filter(player__in=named).delete()
    if colleague := school_class.teachers.filter(pk__in=named).first():
        invitations.remove_teacher(school_class=school_class, teacher=colleague)
        said = _("%(name)s no longer teaches this class. They have seen its cards, so you may want to replace those.")
        messages.success(request, said % {"name": colleague})
    return redirect("classes:invite", public_id)


@login_required
@submit_once
def answer(request: HttpRequest, public_id: str) -> HttpResponse:
    player = signed_in(request)
    if joined := classes_of(player).filter(public_id=public_id).first():
        return redirect(joined)
    invitation = get_object_or_404(player.class_invitations, school_class__public_id=public_id)
    school_class = invitation.school_class
    if request.method != "POST":
        context = {"invitation": invitation, "teachers": school_class.teachers.order_by("pk")}
        return render(request, "classes/invitation.html", context)
    if "accept" not in request.POST:
        invitation.delete()
        return redirect("classes:index")
    if request.POST["accept"] != str(invitation.pk):
        raise Refusal(gettext_noop("The invitation has changed. Read it again."))
    quota.spend(Visitor.of(request), quota.ROW_KB)
    invitations.accept(invitation=invitation)
    return redirect(school_class)


@require_POST
@login_required
@submit_once
def leave(request: HttpRequest, public_id: str) -> HttpResponse:
    member = find_member(request, public_id)
    if member.pupil is None:
        invitations.remove_teacher(school_class=member.school_class, teacher=member.player)
    elif member.pupil.code:
        raise Refusal(gettext_noop("This account belongs to the class. Ask your teacher to remove it."))
    else:
        rosters.remove_pupil(pupil=member.pupil)
    messages.success(request, _("You have left the class “%(name)s”.") % {"name": member.school_class})
    return redirect("classes:index")
