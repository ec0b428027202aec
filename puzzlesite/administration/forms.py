from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import ConfirmPasswordForm, RegisterForm
from accounts.models import User
from puzzlesite.backup.folder import StoredBackup

NEW = "new"


class NewAccountForm(RegisterForm):
    teaches = forms.BooleanField(label=_("May make classes"), required=False, initial=True)


class DownloadForm(ConfirmPasswordForm):
    """Only a name from the list is accepted, so no other file can be asked for."""

    def __init__(self, player: User, stored: list[StoredBackup], *args: Any) -> None:
        super().__init__(player, *args)
        names = [(backup.path.name, backup.path.name) for backup in stored]
        self.fields["file"] = forms.ChoiceField(
            label=_("Backup"),
            choices=[(NEW, _("A new one, made now")), *names],
            error_messages={"invalid_choice": _("That backup is no longer here. Choose another.")},
        )
        self.order_fields(["file"])
