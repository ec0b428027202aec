from django import template
from django.http import HttpRequest
from django.template.loader import render_to_string

from accounts.models import User
from accounts.privacy import may_see
from games.access import GameAccess
from rooms import gates, results
from rooms.access import visit_room
from rooms.context import panel_context
from rooms.models import Room, Seat
from rooms.state import COUNTDOWN

register = template.Library()
register.filter(results.result_in)


@register.simple_tag
def room_panel(request: HttpRequest, access: GameAccess, template_name: str) -> str:
    """For someone who is in the room, while the game is of its latest round."""
    room = Room.objects.filter(rounds__entries__game=access.game, closed=False).first()
    if not (room and room.seats.owned_by(access.visitor).exists() and gates.admits(room, access.visitor.player)):
        return ""
    if access.covered and not (room.is_duel or access.game.over):
        # A hundred pages load within the countdown, so this one leaves the rest of the room to its script.
        context = {"room": room, "state": {"status": COUNTDOWN}, "own_key": str(access.game.room_entry.seat_id)}
        return render_to_string(template_name, context | {"access": access}, request)
    visit = visit_room(room, access.visitor)
    entries = visit.state.entries
    played_by = [
        seat for seat in visit.state.seats if seat.pk in entries and entries[seat.pk].game_id == access.game.pk
    ]
    if not (visit.seat and played_by):
        return ""
    return render_to_string(
        template_name, panel_context(visit) | {"access": access, "played_by": played_by[0]}, request
    )


@register.filter
def shows_games_to(seat: Seat, viewer: object) -> bool:
    """A gate lets in only those who know each other."""
    known = seat.room.gate or not seat.player or may_see(viewer if isinstance(viewer, User) else None, seat.player)
    return bool(known) and not (seat.is_gone or seat.is_removed)
