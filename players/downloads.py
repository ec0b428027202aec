"""A player's data, to take away."""

import json
from collections.abc import Callable, Iterable, Iterator

from django.contrib.auth.decorators import login_required
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import limits
from accounts.models import User
from accounts.visitors import Visitor, visible_player
from challenges import downloads as challenge_downloads
from challenges.services import end_overdue
from classes.downloads import classes_of
from common import queues
from common.refusal import Refusal, gettext_noop
from common.spreadsheets import csv_response, seconds
from games.access import EXPORT_FORMAT, GameAccess, with_hidden_stats
from games.modes import why_unranked
from games.protocol import Json
from games.templatetags.game_tags import result_label
from players.forms import STATS, STYLES
from rooms import downloads as room_downloads
from rooms.rivals import records as rival_records
from training.drills import exports as drill_exports
from training.lessons import progress as lesson_progress
from training.path import exports as path_exports
from training.retries import services as retries

LONG_HISTORY = 500  # games; downloading more than this counts towards a limit
BATCH_SIZE = 500
# The lists that follow the games in `games.json`, by their keys.
SECTIONS: dict[str, Callable[[User], Iterable[Json]]] = {
    "attempts": challenge_downloads.attempts_of,
    "challenges": challenge_downloads.made_by,
    "lessons": lesson_progress.export,
    "path": path_exports.steps_done,
    "medals": path_exports.medals_won,
    "flawless_wins": path_exports.flawless_wins,
    "retries": retries.export,
    "ratings": drill_exports.ratings_of,
    "drills": drill_exports.drills_of,
    "mistakes": drill_exports.mistakes_of,
    "verdicts": drill_exports.studied_games_of,
    "rooms": room_downloads.seats_of,
    "room_ranks": room_downloads.ranks_of,
    "room_answers": room_downloads.answers_of,
    "rivals": rival_records.export,
    "classes": classes_of,
}


@require_safe
def games_csv(request: HttpRequest, username: str) -> HttpResponse:
    player = visible_player(request, username)
    _check_limit(request, player)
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
        *(stat.title for stat in STATS),
        _("Style"),
    ]
    stats = {f"stat_{stat.key}": F(stat.field) for stat in STATS}
    styles = {style.key: style.title for style in STYLES}
    hidden = with_hidden_stats(Visitor.of(request), player.games.finished())
    rows = (
        [
            player.username,
            game.game_type.title,
            game.level_info.title,
            result_label(game),
            game.turn,
            seconds(game.elapsed_ms),
            game.ended_at,
            why_unranked(game),
            game.public_id,
            *(None if game.pk in hidden else _rounded(getattr(game, name)) for name in stats),
            styles.get(game.style),
        ]
        for game in player.games.finished().annotate(**stats).order_by("-ended_at").iterator()
    )
    with queues.DOWNLOADING.turn():
        return csv_response("puzzlesite-games.csv", header, rows)


@require_safe
@login_required
def games_json(request: HttpRequest, username: str) -> FileResponse:
    player = visible_player(request, username)
    if player != request.user:
        raise Http404
    _check_limit(request, player)
    return queues.download(_document(player), content_type="application/json", filename="puzzlesite-games.json")


def _check_limit(request: HttpRequest, player: User) -> None:
    if not player.games.all()[LONG_HISTORY:].exists():
        return
    visitor, own = Visitor.of(request), limits.LONG_DOWNLOADS
    reached = (None if own.spend(visitor.key) else own) if visitor.player else limits.GUEST_DOWNLOADS.spend(request)
    if reached is own:
        message = gettext_noop("You have reached the limit of %(most)d long downloads an hour. Try again later.")
        raise Refusal(message, most=own.most)
    if reached:
        message = gettext_noop("Your network has reached the limit of %(most)d long downloads an hour. Sign in.")
        raise Refusal(message, most=reached.most)


def _document(player: User) -> Iterator[str]:
    yield f'{{"format": {EXPORT_FORMAT}, "player": {_dump(player.username)}, "email": {_dump(player.email)}, '
    yield f'"controls": {_dump(player.controls)}, "games": ['
    end_overdue(player.games.all())
    separator = "\n"
    ids = list(player.games.order_by("pk").values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH_SIZE):
        for game in player.games.with_state().filter(pk__in=ids[start : start + BATCH_SIZE]).order_by("pk"):
            yield separator + _dump(GameAccess(Visitor(player), game).export())
            separator = ",\n"
    for key, section in SECTIONS.items():
        yield f"\n], {_dump(key)}: [\n" + ",\n".join(map(_dump, section(player)))
    yield "\n]}\n"


def _dump(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)


def _rounded(stat: float | None) -> float | None:
    return None if stat is None else round(stat, 3)
