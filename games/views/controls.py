"""The page of a player's own controls. The switch for sounds on a board posts here too."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from accounts import controls
from accounts.models import User
from accounts.visitors import next_url
from common.responses import first_error, json_response, page, posted, wants_json
from games.protocol import ON_OFF, Control
from games.registry import GAME_TYPES

SOUND = Control("sound", _("Sounds"), ON_OFF, default="on")


def choices_of(request: HttpRequest, offered: Iterable[Control]) -> dict[str, str]:
    """The visitor's choice for each of these controls, or else its default."""
    stored = controls.stored(request)
    # A pupil's card starts without sounds, because a whole class plays in one room.
    if isinstance(request.user, User) and request.user.is_private:
        stored = {SOUND.key: "off", **stored}
    return {each.key: stored[each.key] if stored.get(each.key) in each.choices else each.default for each in offered}


class ControlsForm(forms.Form):
    """A control that is left out stays as it was."""

    def __init__(self, offered: Iterable[Control], data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        for each in offered:
            self.fields[each.key] = forms.ChoiceField(label=each.title, choices=dict(each.choices), required=False)


@never_cache
def edit(request: HttpRequest) -> HttpResponse:
    sections = [("", [SOUND]), *((each.title, each.controls) for each in GAME_TYPES.values() if each.controls)]
    offered = [control for _title, section in sections for control in section]
    form, chosen = ControlsForm(offered, posted(request)), choices_of(request, offered)
    if form.is_valid():
        changes = {key: value for key, value in form.cleaned_data.items() if value}
        controls.save(request, changes)
        return json_response(chosen | changes) if wants_json(request) else _back(request)
    chosen |= {key: value for key, value in getattr(form, "cleaned_data", {}).items() if value}
    context = {
        "sections": [(title, [(control, chosen[control.key]) for control in section]) for title, section in sections],
        "next": next_url(request),
        "refusal": first_error(form),
    }
    return page(request, "games/controls.html", context, first_error(form))


def _back(request: HttpRequest) -> HttpResponse:
    if url := next_url(request):
        return redirect(url)
    messages.success(request, _("Your controls are saved."))
    return redirect("controls")
