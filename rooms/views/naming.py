"""Naming a room, which keeps it through a long holiday."""

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from common.fields import LineField
from common.responses import form_page, posted
from rooms.access import Visit
from rooms.models import KEPT, LONGEST_NAME, Room
from rooms.services.transactions import room_transaction
from rooms.views.base import in_room, require_host


class NameForm(forms.Form):
    name = LineField(label=_("Name of the room"), max_length=LONGEST_NAME, required=False)


@in_room
def name(request: HttpRequest, visit: Visit) -> HttpResponse:
    room = visit.room
    if not require_host(visit).may_name_room:
        raise PermissionDenied(_("Only a host who opened the room, and is signed in, can name it."))
    form = NameForm(posted(request), initial={"name": room.name})
    if form.is_valid():
        with room_transaction(room):
            Room.objects.filter(pk=room.pk).update(name=form.cleaned_data["name"])
        return redirect(room)
    return form_page(request, "rooms/name.html", form, room=room, kept_days=KEPT.days)
