from django import template
from django.http import HttpRequest
from django.utils.translation import gettext as _

from challenges.sharing import result_to_share
from common.addresses import shared_url
from games.models import GameSession

register = template.Library()


@register.inclusion_tag("parts/share.html")
def share_result(request: HttpRequest, attempt: GameSession) -> dict[str, object]:
    link = shared_url(request, attempt.entry.challenge.get_absolute_url()).url
    return {
        "id": f"share-{attempt.game_key}",
        "label": _("Share your result, with no spoilers"),
        "text": f"{result_to_share(attempt)}\n{link}",
        "rows": 3,
    }
