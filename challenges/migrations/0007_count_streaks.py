"""Store the latest daily of each player whose streak may still be alive."""

from collections import defaultdict
from datetime import date, timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone

DAY = timedelta(days=1)


def outcome(status: str, unranked: str, ruling: str) -> str:
    if status == "won":
        return "uncounted" if unranked or ruling in ("held", "voided") else "solved"
    return "playing" if status == "playing" else "unsolved"


def count_streaks(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database, latest_daily = schema_editor.connection.alias, apps.get_model("challenges", "LatestDaily")
    games = apps.get_model("games", "GameSession").objects.using(database)
    attempts = games.filter(mode="challenge", player__isnull=False, entry__challenge__day__isnull=False)
    recent = attempts.filter(entry__challenge__day__gte=timezone.localdate() - 2 * DAY).values("player")
    fields = ("player", "game_key", "entry__challenge__day", "public_id", "status", "unranked", "ruling")
    records: dict[tuple[int, str], dict[date, tuple[str, str]]] = defaultdict(dict)
    for player, key, day, public_id, *result in (
        attempts.filter(player__in=recent).order_by("-as_guest", "-pk").values_list(*fields).iterator()
    ):
        records[player, key][day] = public_id, outcome(*result)

    rows = []
    for (player, key), days in records.items():
        day, streak = max(days), 0
        public_id, latest = days[day]
        last_decided = day if latest in ("solved", "unsolved") else day - DAY
        while days.get(last_decided - streak * DAY, ("", ""))[1] == "solved":
            streak += 1
        rows.append(
            latest_daily(player_id=player, game_key=key, day=day, public_id=public_id, outcome=latest, streak=streak)
        )
    latest_daily.objects.using(database).bulk_create(rows)


class Migration(migrations.Migration):
    dependencies = [("challenges", "0006_latest_daily"), ("games", "0009_default_names")]

    operations = [migrations.RunPython(count_streaks, migrations.RunPython.noop)]
