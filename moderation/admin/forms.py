"""The forms of the admin's actions. A form's cleaned data are passed to the action's service as keywords."""

from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import UsernameField
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.forms import PASSWORD_RULE
from games.models import MAX_REASON


class ActionForm(forms.Form):
    def __init__(self, subject: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.subject = subject


class ReasonForm(ActionForm):
    reason = forms.CharField(
        label=_("Reason"), help_text=_("Up to 300 characters. Only moderators read it."), max_length=MAX_REASON
    )


class VoidForm(ActionForm):
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("Up to 300 characters. It is shown on the game's page, to the player and to others."),
        max_length=MAX_REASON,
    )


class RenameForm(ReasonForm):
    username = UsernameField(
        label=_("New name"), help_text=names.RULE, max_length=names.MAX_LENGTH, validators=[names.validate_username]
    )

    field_order = ["username"]


class PasswordForm(ReasonForm):
    password = forms.CharField(
        label=_("New password"),
        help_text=PASSWORD_RULE,
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
    )
    again = forms.CharField(
        label=_("The same password again"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
    )

    field_order = ["password", "again"]

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password, self.subject)
        return password

    def clean(self) -> None:
        again = self.cleaned_data.pop("again", None)
        if again and again != self.cleaned_data.get("password", again):
            self.add_error("again", _("The two passwords differ."))
