from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from common.typed import visible


class LineField(forms.CharField):
    """One line of text that can be seen, and so can stand in a title or in the subject of an e-mail."""

    def to_python(self, value: Any) -> str:
        line = " ".join((super().to_python(value) or "").split())
        if line and not (visible(line).strip() and visible(line).isprintable()):
            raise ValidationError(_("This has a broken character. Type it again."))
        return line
