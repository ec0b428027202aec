"""Printing cards, and signing in with one."""

import time

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required, login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import quota
from accounts.double_submit import submit_once
from accounts.models import User
from accounts.visitors import next_url
from classes.access import taught_class
from classes.forms import CodeForm
from classes.marks import roster_of
from classes.models import Pupil, PupilQuerySet, SchoolClass
from classes.services.cards import find_card, replace_cards
from common.addresses import shared_url
from common.responses import form_page, json_response, posted, refusal_in

# The session holds the code of a card whose link was just opened, until its pupil says yes or no.
SCANNED_KEY = "scanned_card"
SCANNED_SECONDS = 120


@login_required
@submit_once
def cards(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    if request.method == "POST":
        return _replace(request, school_class)
    only = _holder(school_class, request.GET["username"]).get() if "username" in request.GET else None
    address = shared_url(request, reverse("classes:card"))
    context = {
        "school_class": school_class,
        "cards": [(pupil, label) for pupil, label in roster_of(school_class) if pupil.code and only in (None, pupil)],
        "only": only,
        "address": address,
        "typed_address": address.url.removeprefix("http://").removesuffix("/"),
    }
    return render(request, "classes/cards.html", context)


def _replace(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    url = reverse("classes:cards", args=[school_class.public_id])
    if "all" in request.POST:
        replace_cards(pupils=school_class.pupils.all())
        messages.success(request, _("Everyone has a new card, and is signed out. The old cards no longer work."))
        return redirect(url)
    holder = _holder(school_class, request.POST.get("username", ""))
    replace_cards(pupils=holder)
    pupil = get_object_or_404(holder)
    done = _("%(name)s has a new card, and is signed out. The old card no longer works.")
    messages.success(request, done % {"name": pupil.name})
    return redirect(reverse("classes:cards", args=[school_class.public_id], query={"username": pupil.player.username}))


def _holder(school_class: SchoolClass, username: str) -> PupilQuerySet:
    holder = school_class.pupils.filter(player__in=User.objects.named(username)).with_cards()
    if not holder.exists():
        raise Http404
    return holder


@require_safe
@login_required
def cards_json(request: HttpRequest, public_id: str) -> HttpResponse:
    pupils = taught_class(request, public_id).pupils.with_cards().select_related("player")
    found = [
        {"name": pupil.name, "number": pupil.number, "username": pupil.player.username, "code": pupil.printed_code}
        for pupil in pupils
    ]
    return json_response({"cards": found})


@login_not_required
@never_cache
@submit_once
def sign_in(request: HttpRequest) -> HttpResponse:
    request.session.pop(SCANNED_KEY, None)
    if request.method != "POST" and "code" in request.GET:
        return _open_link(request)
    form = CodeForm(posted(request))
    if pupil := _pupil_for(request, form):
        auth.login(request, pupil.player, backend="accounts.backends.PlayerBackend")
        request.session.set_expiry(0)
        return redirect(next_url(request) or settings.LOGIN_REDIRECT_URL)
    return form_page(request, "classes/sign_in.html", form, next=next_url(request))


@require_safe
@never_cache
def confirm(request: HttpRequest) -> HttpResponse:
    """A card's link only asks "Are you…?", because a phone or a chat program may open it with nobody looking."""
    code, scanned_at = request.session.get(SCANNED_KEY, ("", 0))
    pupil = Pupil.objects.filter(code=code).first() if time.time() - scanned_at < SCANNED_SECONDS else None
    if pupil is None:
        return redirect(_with_next(request, "classes:card"))
    return render(request, "classes/is_it_you.html", {"pupil": pupil, "next": next_url(request)})


def _open_link(request: HttpRequest) -> HttpResponse:
    """Always redirects, even for a wrong code, so that Back finds no address with a code in it."""
    form = CodeForm(request.GET)
    if pupil := _pupil_for(request, form):
        request.session[SCANNED_KEY] = (pupil.code, time.time())
        return redirect(_with_next(request, "classes:confirm_card"))
    messages.error(request, str(form.errors["code"][0]))
    return redirect(_with_next(request, "classes:card"))


def _pupil_for(request: HttpRequest, form: CodeForm) -> Pupil | None:
    """The card's pupil, or None with the reason in the form's errors."""
    with refusal_in(form, "code"):
        if form.is_valid():
            pupil = find_card(request, form.cleaned_data["code"])
            quota.spend_session(pupil.player)  # opening a card's link begins a session too
            return pupil
    return None


def _with_next(request: HttpRequest, route: str) -> str:
    return reverse(route, query={"next": url} if (url := next_url(request)) else None)
