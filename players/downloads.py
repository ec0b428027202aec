"""A player's data, to take away."""

import json
from collections.abc import Iterator

from django.contrib.auth.decorators import login_required
from django.core.serializers.json import DjangoJSONEncoder
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.visitors import Visitor, visible_player
from challenges.services import end_overdue
from common.responses import attachment
from common.spreadsheets import csv_response, seconds
from games.access import EXPORT_FORMAT, GameAccess
from games.modes import why_unranked


@require_safe
def games_csv(request: HttpRequest, username: str) -> HttpResponse:
    player = visible_player(request, username)
    header = [
        _("Player"),
        _("Game"),
        _("Level"),
        _("Result"),
        _("Moves"),
        _("Seconds"),
        _("Ended"),
        _("Note"),
        _("Id"),
    ]
    rows = (
        [
            player.username,
            game.game_type.title,
            game.level_info.title,
            game.get_status_display(),
            game.turn,
            seconds(game.elapsed_ms),
            game.ended_at,
            why_unranked(game),
            game.public_id,
        ]
        for game in player.games.finished().order_by("-ended_at").iterator()
    )
    return csv_response("puzzlesite-games.csv", header, rows)


@require_safe
@login_required
@never_cache
def games_json(request: HttpRequest, username: str) -> StreamingHttpResponse:
    player = visible_player(request, username)
    if player != request.user:
        raise Http404
    return StreamingHttpResponse(
        _document(player), content_type="application/json", headers=attachment("puzzlesite-games.json")
    )


def _document(player: User) -> Iterator[str]:
    yield f'{{"format": {EXPORT_FORMAT}, "player": {_dump(player.username)}, "games": ['
    end_overdue(player.games.all())
    # Fetched one by one, so that no cursor stays open while a slow line downloads.
    ids = list(player.games.order_by("pk").values_list("pk", flat=True))
    separator = "\n"
    for pk in ids:
        if game := player.games.with_state().filter(pk=pk).first():
            yield separator + _dump(GameAccess(Visitor(player), game).export())
            separator = ",\n"
    yield "\n]}\n"


def _dump(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)
