"""Rooms, for moderators."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from accounts.models import User
from moderation import log, users
from moderation.admin.base import AdminAction, ReadOnlyAdmin, link, yes_or_no
from rooms import codes
from rooms.models import Room, Seat
from rooms.services.rounds import end_round
from rooms.services.transactions import room_transaction


def opener(room: Room) -> Seat | None:
    return room.seats.filter(is_host=True).select_related("player").order_by("pk").first()


def opening_player(room: Room) -> User | None:
    return seat.player if (seat := opener(room)) else None


def close_room(*, moderator: User, room: Room, reason: str) -> None:
    users.require_may_moderate(moderator, opening_player(room))
    with room_transaction(room) as state:
        end_round(room=room, number=state.number, only_if_due=False)
        Room.objects.filter(pk=room.pk).update(closed=True)
        action = gettext_noop("Room closed")
        log.record(moderator=moderator, subject=room, player=opening_player(room), action=action, reason=reason)


def clear_name(*, moderator: User, room: Room, reason: str) -> None:
    player = opening_player(room)
    users.require_may_moderate(moderator, player)
    with room_transaction(room) as state:
        Room.objects.filter(pk=room.pk).update(name="")
        action, old = gettext_noop("Name cleared"), state.room.name
        log.record(moderator=moderator, subject=room, player=player, action=action, change=old, reason=reason)


@admin.register(Room)
class RoomAdmin(ReadOnlyAdmin[Room]):
    service_argument = "room"
    row_actions = [
        AdminAction(
            "close",
            _("Close the room"),
            _("Its round ends, and nobody can open it again. Its games stay in their players' histories."),
            close_room,
            applies_to=lambda room: not room.closed,
        ),
        AdminAction(
            "clear",
            _("Clear name"),
            _("The room and its points stay, for as long as those of any room without a name."),
            clear_name,
            applies_to=lambda room: bool(room.name),
        ),
    ]
    list_display = ["code", "name", "format_title", "active_at", "is_closed"]
    fields = ["code", "name", "format_title", "opened_by", "seated", "created_at", "active_at", "is_closed"]
    search_fields = ["code"]
    search_help_text = _("A room's link or code.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        return super().get_queryset(request).defer("spec")

    def search(self, rows: QuerySet[Room], term: str) -> QuerySet[Room]:
        return rows.filter(code=codes.read_code(codes.without_link(term)))

    def owner_of(self, row: Room) -> User | None:
        return opening_player(row)

    def extra_row_context(self, request: HttpRequest, row: Room) -> dict[str, Any]:
        return {} if row.closed or row.locked or row.gate else {"links": [(_("Public page"), row.get_absolute_url())]}

    @admin.display(description=_("format"))
    def format_title(self, room: Room) -> str:
        return room.format_title

    @admin.display(description=_("host"))
    def opened_by(self, room: Room) -> str:
        return link(opening_player(room)) or str(opener(room))

    @admin.display(description=_("players"))
    def seated(self, room: Room) -> str:
        """A banned player's username is shown here, and so are pupils', because their seats hold their real names."""
        seats = room.seats.select_related("player").order_by("pk")
        return ", ".join(str(seat.player if seat.player and (room.gate or seat.is_gone) else seat) for seat in seats)

    @admin.display(description=_("closed"))
    def is_closed(self, room: Room) -> str:
        return yes_or_no(room.closed)
