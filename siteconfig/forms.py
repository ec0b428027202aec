import re
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from common.fields import LineField
from siteconfig import current
from siteconfig.models import LONGEST_NAME, LONGEST_NOTICE

# What each answer to "Who is the site for?" sets.
AUDIENCES = {
    "school": {"registration_open": False, "anyone_may_teach": False},
    "public": {"registration_open": True, "anyone_may_teach": True},
}


class RadioField(forms.TypedChoiceField):
    widget = forms.RadioSelect

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.template_name = "forms/radios.html"


class YesOrNoField(RadioField):
    def __init__(self, *, yes: Any, no: Any, **kwargs: Any) -> None:
        super().__init__(choices=[(True, yes), (False, no)], coerce=lambda value: value == "True", **kwargs)


class NoticeField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, but sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class BaseSettingsForm(forms.Form):
    name = LineField(label=_("Name of the site"), max_length=LONGEST_NAME)
    language = forms.ChoiceField(
        label=_("Default language"),
        help_text=_("Each visitor can still switch."),
        choices=[("", _("The language of each browser")), *settings.LANGUAGES],
        required=False,
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"), help_text=_("Days, weeks and the daily puzzles begin at midnight here."), required=False
    )

    def __init__(self, data: QueryDict | None = None) -> None:
        stored, given = current.load(), current.given_by_environment()
        in_force = current.site_settings()._asdict()
        super().__init__(
            data, initial={name: in_force[name] if name in given else getattr(stored, name) for name in in_force}
        )
        zones = [(zone, zone.replace("_", " ")) for zone in sorted(_time_zones() | {in_force["time_zone"]})]
        machine = ("", _("As on the server (%(zone)s)") % {"zone": settings.TIME_ZONE})
        self.fields["time_zone"].choices = [machine, *zones]  # type: ignore[attr-defined]  # a ChoiceField
        for name in given.keys() & self.fields.keys():
            self.fields[name].disabled = True
            self.fields[name].help_text = _("%(variable)s sets this. To change it here, remove that variable.") % {
                "variable": given[name]
            }

    def chosen(self) -> dict[str, Any]:
        return self.cleaned_data

    def save(self) -> None:
        """A stored setting that the environment overrides is kept, for when the variable is removed."""
        given = current.given_by_environment()
        current.change_settings(**{name: value for name, value in self.chosen().items() if name not in given})


class FirstSettingsForm(BaseSettingsForm):
    """The few questions that a new site asks."""

    audience = RadioField(
        label=_("Who is the site for?"),
        choices=[
            ("school", _("A school: pupils sign in with cards, and you choose the teachers")),
            ("public", _("The public: anyone may register and make a class")),
        ],
    )

    def chosen(self) -> dict[str, Any]:
        answers = dict(self.cleaned_data)
        audience = answers.pop("audience")
        return answers | AUDIENCES[audience]


class SettingsForm(BaseSettingsForm):
    notice = NoticeField(
        label=_("Notice on the home page"),
        max_length=LONGEST_NOTICE,
        required=False,
        widget=forms.Textarea(attrs={"rows": 3}),
    )
    registration_open = YesOrNoField(
        label=_("Registration"),
        yes=_("Open: anyone may make an account"),
        no=_("Closed: cards and existing accounts still sign in, and guests still play"),
    )
    anyone_may_teach = YesOrNoField(
        label=_("Who may make classes"), yes=_("Anyone with an account"), no=_("Moderators and approved teachers")
    )

    field_order = ["name", "notice"]


@cache
def _time_zones() -> set[str]:
    """The zones that are named after a place. The others are old aliases, or fixed offsets with the sign reversed."""
    region = re.compile("(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/")
    return {"UTC", *filter(region.match, available_timezones())}
