from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classes.models import LONGEST_TITLE, SETTABLE, Kind, SchoolClass
from classes.roster import reader
from classes.roster.reader import LONGEST_NAME, LONGEST_NUMBER, ListedPupil
from classes.roster.rows import tidy
from games.protocol import AnyGameType
from games.registry import GAME_TYPES


class NameField(forms.CharField):
    """One line of text, without invisible or broken characters."""

    def to_python(self, value: Any) -> str:
        name = tidy(super().to_python(value) or "")
        if not reader.is_legible(name):
            raise ValidationError(_("This has a broken character. Type it again."))
        return name


class ClassNameForm(forms.Form):
    name = NameField(label=_("Name of the class"), max_length=LONGEST_TITLE)


class PupilForm(forms.Form):
    name = NameField(label=_("Name"), max_length=LONGEST_NAME)
    number = NameField(label=_("Pupil number"), max_length=LONGEST_NUMBER, required=False)


class NameRow(NamedTuple):
    """One pupil's row of the form that edits the whole roster."""

    pupil_id: int
    was: str  # the name and number that the page showed, so that an old tab changes only what was typed in it
    name: str
    number: str
    error: str = ""


def name_rows(school_class: SchoolClass, data: QueryDict) -> tuple[list[NameRow], dict[int, ListedPupil]]:
    """The form's rows with what was typed in them, and the valid changes by the pupil's id."""
    rows, changes = [], {}
    for pupil in school_class.pupils.all():
        now = f"{pupil.name}|{pupil.number}"
        name, number = data.get(f"name-{pupil.pk}", pupil.name), data.get(f"number-{pupil.pk}", pupil.number)
        if f"{name}|{number}" in (now, data.get(f"was-{pupil.pk}")):
            rows.append(NameRow(pupil.pk, now, pupil.name, pupil.number))
            continue
        form = PupilForm({"name": name, "number": number})
        if form.is_valid():
            changes[pupil.pk] = ListedPupil(**form.cleaned_data)
        error = " ".join(str(errors[0]) for errors in form.errors.values())
        rows.append(NameRow(pupil.pk, now, name, number, error))
    return rows, changes


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("The code on your card"),
        max_length=100,
        widget=forms.TextInput(
            attrs={"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false", "autofocus": True}
        ),
    )


class UsernameForm(forms.Form):
    username = forms.CharField(label=_("Their username"), max_length=100)


class InvitationForm(UsernameForm):
    name = NameField(
        label=_("Their name in the class"),
        help_text=_("For a pupil. Only the class sees it."),
        max_length=LONGEST_NAME,
        required=False,
    )
    to_teach = forms.BooleanField(
        label=_("As a teacher"),
        help_text=_("They can then do all that you can: see every card and mark, and delete the class."),
        required=False,
    )


class DeleteClassForm(forms.Form):
    name = NameField(label=_("Type the name of the class to confirm"))

    def __init__(self, school_class: SchoolClass, data: QueryDict | None) -> None:
        super().__init__(data)
        self.school_class = school_class

    def clean_name(self) -> None:
        if self.cleaned_data["name"].casefold().split() != self.school_class.name.casefold().split():
            raise ValidationError(_("That is not the name of this class."))


class KindAndGameForm(forms.Form):
    """The kind of assignment and its game, which decide the other fields of the form."""

    kind = forms.ChoiceField(
        label=_("Kind of assignment"), choices=[(kind, kind.label) for kind in SETTABLE], required=False
    )
    game = forms.ChoiceField(label=_("Game"), choices=lambda: [(key, key) for key in GAME_TYPES], required=False)

    def clean_kind(self) -> Kind:
        return Kind(self.cleaned_data["kind"] or Kind.PUZZLE)

    def clean_game(self) -> AnyGameType:
        return GAME_TYPES[self.cleaned_data["game"] or next(iter(GAME_TYPES))]
