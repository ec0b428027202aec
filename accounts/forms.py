from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth
from django.contrib.auth.base_user import AbstractBaseUser
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts import limits, lockout, quota
from accounts.models import User
from common.typed import visible

PASSWORD_RULE = _("At least 8 characters. Not a very common password, and not like your name.")
EMAIL_LABEL = _("E-mail (optional)")
EMAIL_USE = _("Used only to reset your password. Nobody else sees it.")


class RegisterForm(auth.BaseUserCreationForm[User]):
    email = forms.EmailField(label=EMAIL_LABEL, help_text=EMAIL_USE, required=False, max_length=254)

    field_order = ["username", "password1", "password2", "email"]

    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": auth.UsernameField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _use_short_labels(self.fields["password1"], self.fields["password2"])
        if not settings.EMAIL_HOST:
            del self.fields["email"]


class SignInForm(auth.AuthenticationForm):
    remember = forms.BooleanField(
        label=_("Remember me"),
        required=False,
        help_text=_("For 30 days. Leave this off on a shared computer."),
    )

    error_messages = {
        "invalid_login": _("That name and password do not match."),
        "inactive": _("This account is banned. Ask a moderator if you think that is a mistake."),
    }

    def clean_username(self) -> str:
        return visible(self.cleaned_data["username"]).strip()

    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        if not self.errors and not lockout.count_try(self.request, self.cleaned_data["username"]):
            raise ValidationError(locked_message())
        cleaned_data = super().clean()
        if self.user_cache:
            lockout.forget_tries(self.request, self.get_user())
            quota.spend_session(self.get_user())
        return cleaned_data


class NewPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]  # generic only in django-stubs
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _use_short_labels(self.fields["new_password1"], self.fields["new_password2"])

    def save(self, commit: bool = True) -> Any:
        """Django saves the whole row, which would undo a ban or a new card that came during the hashing."""
        player = super().save(commit=False)
        player.save_credentials("password")
        return player


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    def clean_old_password(self) -> str:
        with _limit_wrong_passwords(self.user):
            return super().clean_old_password()


class ConfirmPasswordForm(forms.Form):
    """Asks for the password again, in case someone else is at a browser that was left signed in."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        help_text=_("To confirm that it is you."),
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, player: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player

    def clean_password(self) -> None:
        with _limit_wrong_passwords(self.player):
            if not self.player.check_password(self.cleaned_data["password"]):
                raise ValidationError(_("That is not your password."))


class EmailForm(ConfirmPasswordForm):
    email = forms.EmailField(label=EMAIL_LABEL, help_text=EMAIL_USE, required=False, max_length=254)

    field_order = ["email", "password"]


class ResetForm(auth.PasswordResetForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].label = _("E-mail address")

    def get_users(self, email: str) -> list[Any]:
        return [player for player in super().get_users(email) if limits.RESET_MAILS.spend(player.pk)]


def locked_message() -> str:
    return _("Too many wrong passwords for this name. Try again in %(minutes)d minutes, or ask an administrator.") % {
        "minutes": limits.SIGN_INS.window.total_seconds() // 60
    }


def _use_short_labels(password: forms.Field, again: forms.Field) -> None:
    password.help_text = PASSWORD_RULE
    again.label, again.help_text = _("The same password again"), ""


@contextmanager
def _limit_wrong_passwords(player: AbstractBaseUser) -> Iterator[None]:
    """Count a try before checking it, so that simultaneous tries cannot all pass the limit. A right one resets it."""
    limit = limits.PASSWORD_CHECKS
    if not limit.spend(player.pk):
        reason = _("Too many wrong passwords. Try again in %(minutes)d minutes.")
        raise ValidationError(reason, params={"minutes": limit.window.total_seconds() // 60})
    yield
    limit.reset(player.pk)
