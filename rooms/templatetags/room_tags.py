"""What templates ask about rooms. Nothing here writes to the database."""

from django import template

from accounts.models import User
from accounts.privacy import may_see
from games.protocol import Json
from rooms.formats.base import DEFAULT_TEMPLATES, Format
from rooms.models import RoundEntry, Seat

register = template.Library()


@register.simple_tag(takes_context=True)
def include_with(context: template.RequestContext, template_name: str, values: Json) -> str:
    """Like `include`, with a dictionary of values. It keeps the panel's names apart from those of a game's page."""
    assert context.template
    with context.push(values):
        return context.template.engine.get_template(template_name).render(context)


@register.filter
def format_part(room_format: Format, name: str) -> tuple[str, str]:
    """For `include`: the format's own template of this name, or else the default one."""
    return f"{room_format.template_folder}/{name}.html", f"{DEFAULT_TEMPLATES}/{name}.html"


@register.filter
def result_in(entry: RoundEntry, room_format: Format) -> str:
    return room_format.result_label(entry)


@register.filter
def shows_games_to(seat: Seat, viewer: object) -> bool:
    """Whether the results link to the seat's games. In a room with a gate, everyone knows everyone else."""
    known = seat.room.gate or not seat.player or may_see(viewer if isinstance(viewer, User) else None, seat.player)
    return bool(known) and not (seat.is_gone or seat.is_removed)
