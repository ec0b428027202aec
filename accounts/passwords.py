"""Changing and resetting a password: Django's own views, with the site's pages and status codes."""

from typing import Any

from django.conf import settings
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_not_required
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.generic import FormView

from accounts import lockout, quota
from accounts.double_submit import submit_once
from accounts.forms import ChangePasswordForm, NewPasswordForm, ResetForm
from common.responses import first_error, page


class PasswordFormView(SuccessMessageMixin[Any], FormView[Any]):
    def form_invalid(self, form: Any) -> HttpResponse:
        return page(self.request, self.get_template_names()[0], self.get_context_data(form=form), first_error(form))


@method_decorator(submit_once, name="post")
class ChangePasswordView(PasswordFormView, auth.PasswordChangeView):
    form_class = ChangePasswordForm
    template_name = "accounts/password.html"
    success_url = reverse_lazy("accounts:account")
    success_message = _("Your password is changed.")


@method_decorator([login_not_required, submit_once], name="dispatch")
class SendResetLinkView(PasswordFormView, auth.PasswordResetView):
    form_class = ResetForm
    template_name = "accounts/reset.html"
    email_template_name = "accounts/reset_mail.txt"
    subject_template_name = "accounts/reset_subject.txt"
    success_url = reverse_lazy("accounts:login")
    success_message = _("If an account has that address, a link is on its way. If none comes, ask an administrator.")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.EMAIL_HOST:
            return render(request, self.template_name)
        return super().dispatch(request, *args, **kwargs)


@method_decorator(submit_once, name="dispatch")
class ChoosePasswordView(PasswordFormView, auth.PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "accounts/reset_choose.html"
    success_url = reverse_lazy("accounts:login")
    success_message = _("Your password is changed.")

    def get_user(self, uidb64: str) -> Any:
        """Django moves a right token into a session, which may be a new one each time the link is opened."""
        player: Any = super().get_user(uidb64)
        if self.token_generator.check_token(player, self.kwargs["token"]):
            quota.spend_session(player)
        return player

    def form_valid(self, form: Any) -> HttpResponse:
        lockout.unlock(form.user)  # whoever forgot a password has usually tried ten
        return super().form_valid(form)
