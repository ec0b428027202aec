"""What the status page measures."""

import shutil
from datetime import datetime, timedelta
from typing import NamedTuple, TypeVar

from django.conf import settings
from django.db import connection
from django.db.models import Max, Model, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from common import queues
from games.models import GameSession
from puzzlesite.backup import daily
from puzzlesite.backup.databases import run
from rooms.models import Seat
from training.models import Attempt

Row = TypeVar("Row", bound=Model)

NOW_MINUTES = 10
LATEST_ROWS = 20_000  # these times have no index, so only the newest rows are looked at


class DatabaseInUse(NamedTuple):
    name: str
    size: int


def database_in_use() -> DatabaseInUse:
    if connection.vendor == "sqlite":
        [(size,)] = run("SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()")
    else:
        [(size,)] = run("SELECT pg_database_size(current_database())")
    return DatabaseInUse(f"{connection.display_name} {'.'.join(map(str, connection.get_database_version()))}", size)


def free_bytes() -> int:
    return shutil.disk_usage(settings.DATA_DIR).free


def last_backup_at() -> datetime | None:
    return max(daily.made().values(), default=None)


def players_now() -> int:
    """The players and guests who have lately begun or ended a game, begun a drill, or been in a room."""
    since = timezone.now() - timedelta(minutes=NOW_MINUTES)
    games, seats = _latest(GameSession.objects.all()), _latest(Seat.objects.all())
    attempts = _latest(Attempt.objects.all()).filter(created_at__gt=since)
    owners = {
        *(games.filter(created_at__gt=since) | games.filter(ended_at__gt=since)).values_list("player", "guest_key"),
        *seats.filter(seen_at__gt=since).values_list("player", "guest_key"),
        *attempts.values_list("learner__player", "learner__guest_key"),
    }
    return len(owners - {(None, None), *seats.exclude(computer="").values_list("player", "guest_key")})


def _latest(rows: QuerySet[Row]) -> QuerySet[Row]:
    return rows.filter(pk__gt=(rows.aggregate(last=Max("pk"))["last"] or 0) - LATEST_ROWS)


def queue_lengths() -> list[tuple[str, queues.Length]]:
    named = {
        _("Passwords"): queues.HASHING,
        _("Hints and drills"): queues.SOLVING,
        _("Reviews and analysis"): queues.REVIEWING,
        _("Downloads"): queues.DOWNLOADING,
        _("Backups"): queues.BACKING_UP,
        _("E-mail and repeated forms"): queues.WAITING,
    }
    return [(name, queue.length()) for name, queue in named.items()]
