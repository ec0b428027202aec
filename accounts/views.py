from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required, login_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import controls, limits
from accounts.double_submit import submit_once
from accounts.forms import ConfirmPasswordForm, EmailForm, RegisterForm, SignInForm, locked_message
from accounts.models import NAME_TAKEN, User
from accounts.visitors import next_url, signed_in
from common.responses import form_page, page, posted
from siteconfig.current import site_settings


@login_not_required
@never_cache
@submit_once
def register(request: HttpRequest) -> HttpResponse:
    if not site_settings().registration_open:
        return _registration_closed(request)
    form = RegisterForm(posted(request))
    if form.is_bound and _has_registered(request):
        return redirect(next_url(request) or settings.LOGIN_REDIRECT_URL)
    if form.is_valid() and (player := _create_player(request, form)):
        auth.login(request, player, backend="accounts.backends.PlayerBackend")
        request.session.set_expiry(0)
        return redirect(next_url(request) or settings.LOGIN_REDIRECT_URL)
    return form_page(request, "accounts/register.html", form, next=next_url(request))


@method_decorator(submit_once, name="post")
class SignInView(LoginView):
    form_class = SignInForm
    template_name = "accounts/login.html"

    def get_redirect_url(self) -> str:
        return next_url(self.request)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_valid(form)
        self.request.session.set_expiry(None if form.cleaned_data["remember"] else 0)
        return response

    def form_invalid(self, form: AuthenticationForm) -> HttpResponse:
        return form_page(self.request, self.template_name, form, next=self.get_redirect_url())


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    """django-axes calls this, with `details` that differ between its releases."""
    form = SignInForm(request, initial={"username": request.POST.get("username")})
    reason = locked_message()
    return page(request, "accounts/login.html", {"form": form, "refusal": reason, "next": next_url(request)}, reason)


@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html", {"sends_mail": bool(settings.EMAIL_HOST)})


@login_required
def email(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    form = EmailForm(player, posted(request), initial={"email": player.email})
    if form.is_valid():
        player.email = form.cleaned_data["email"]
        player.save_credentials("email")
        messages.success(request, _("Your e-mail address is saved."))
        return redirect("accounts:account")
    return form_page(request, "accounts/email.html", form)


@login_required
@submit_once
def delete(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    form = ConfirmPasswordForm(player, posted(request))
    if form.is_bound and player.is_staff:  # so that the site keeps an administrator
        form.add_error(None, _("An account on the staff cannot delete itself. Ask an administrator."))
    if form.is_valid():
        player.delete()
        auth.logout(request)
        messages.success(request, _("Your account and all its games are deleted."))
        return redirect("home")
    return form_page(request, "accounts/delete.html", form)


def _registration_closed(request: HttpRequest) -> HttpResponse:
    """A link to Register leads on to Sign in, which says why and offers a card."""
    if request.method == "POST":
        raise PermissionDenied(_("Registration is closed on this site. Ask an administrator for an account."))
    query = {"next": onward} if (onward := next_url(request)) else {}
    return redirect(reverse("accounts:login", query=query))


def _has_registered(request: HttpRequest) -> bool:
    """Whether this browser has already registered that name in another tab, so that "taken" would mislead."""
    name = request.POST.get("username", "").strip()
    return request.user.is_authenticated and User.objects.named(name).filter(pk=request.user.pk).exists()


@require_POST
@login_required
def new_name_seen(request: HttpRequest) -> HttpResponse:
    # The name is sent too, so that an old tab does not hide a later renaming.
    User.objects.named(request.POST.get("name", "")).filter(pk=signed_in(request).pk).update(rename_unseen=False)
    return redirect(next_url(request) or "home")


def _create_player(request: HttpRequest, form: RegisterForm) -> User | None:
    if reached := limits.NEW_ACCOUNTS.spend(request):
        reason = _("The limit of %(most)d new accounts an hour from here is reached. Try again later.")
        form.add_error(None, reason % {"most": reached.most})
        return None
    player = form.save(commit=False)  # hashing is slow, so it is done before the write lock is taken
    player.controls = controls.of_browser(request)
    try:
        with transaction.atomic():
            player.save()
    except IntegrityError:
        form.add_error("username", NAME_TAKEN)
        return None
    return player
