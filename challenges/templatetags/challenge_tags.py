import math

from django import template
from django.http import HttpRequest
from django.utils.translation import gettext as _

from challenges import daily
from challenges.sharing import result_to_share, week_to_share
from challenges.standing import standing_of
from common.addresses import shared_url
from games.models import GameSession

register = template.Library()


@register.simple_tag
def daily_record(attempt: GameSession) -> daily.Record | None:
    """Its player's record as of the attempt's day. None if the challenge is no daily."""
    day = attempt.entry.challenge.day
    return daily.record_of(attempt.owner, attempt.game_type, day) if day else None


@register.inclusion_tag("parts/share.html")
def share_result(request: HttpRequest, attempt: GameSession, record: daily.Record | None) -> dict[str, object]:
    link = shared_url(request, attempt.entry.challenge.get_absolute_url()).url
    record = record or daily_record(attempt)
    lines = [result_to_share(attempt), *([week_to_share(record)] if record else []), link]
    return {
        "id": f"share-{attempt.game_key}",
        "label": _("Share your result, with no spoilers"),
        "text": "\n".join(lines),
        "rows": len(lines) + 1,
    }


@register.inclusion_tag("challenges/parts/standing.html")
def daily_standing(attempt: GameSession) -> dict[str, object]:
    return {"attempt": attempt, "standing": standing_of(attempt)}


@register.inclusion_tag("challenges/parts/countdown.html")
def daily_countdown() -> dict[str, int]:
    seconds = daily.seconds_until_next()
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    return {"seconds": seconds, "hours": hours, "minutes": minutes}
