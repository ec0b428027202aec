from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.double_submit import submit_once
from accounts.forms import RegisterForm
from accounts.models import NAME_TAKEN
from common.responses import form_page, posted
from puzzlesite.classroom.middleware import is_teachers_computer
from puzzlesite.setup import links
from siteconfig.forms import FirstSettingsForm


@login_not_required
@never_cache
@submit_once
def administrator(request: HttpRequest, token: str) -> HttpResponse:
    if not links.is_valid(token):
        raise Http404
    form = RegisterForm(posted(request))
    if form.is_valid():
        player = form.save(commit=False)  # hashing is slow, so it is done before the write lock is taken
        try:
            if not links.make_administrator(token, player):
                raise Http404
        except IntegrityError:
            form.add_error("username", NAME_TAKEN)
        else:
            auth.login(request, player, backend="accounts.backends.PlayerBackend")
            request.session.set_expiry(0)
            return redirect("setup:questions")
    response = form_page(request, "setup/administrator.html", form)
    # The token must stay out of every Referer. Under "no-referrer" the form would lose its Origin, which CSRF checks.
    response["Referrer-Policy"] = "strict-origin"
    return response


@never_cache
def questions(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise Http404
    form = FirstSettingsForm(posted(request))
    in_classroom = is_teachers_computer(request)
    if in_classroom:
        form.initial = {**form.initial, "audience": "school"}
    if not form.is_valid():
        return form_page(request, "setup/questions.html", form)
    form.save()
    messages.success(request, _("Your site is ready."))
    if in_classroom:
        return redirect("classroom:address")
    return redirect("classes:index" if form.cleaned_data["audience"] == "school" else "home")
