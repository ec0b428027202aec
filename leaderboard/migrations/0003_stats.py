"""Adds 3BV/s, standings for a style of play and the game behind each best, and fills them from the games."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

MIN_WINS_FOR_AVERAGE = 5
FIELDS = (
    "player_id",
    "game_key",
    "level",
    "ended_on",
    "style",
    "as_guest",
    "score",
    "elapsed_ms",
    "speed",
    "public_id",
)
UPDATE = (
    "UPDATE leaderboard_standing SET best_game = %s, speed = %s, speed_game = %s"
    " WHERE player_id = %s AND game = %s AND level = %s AND style = '' AND period = %s"
)


def by_standing(wins: Iterable[Any]) -> dict[tuple[str, str, str, date], list[Any]]:
    found = defaultdict(list)
    for win in wins:
        for period in (date.min, win.ended_on - timedelta(days=win.ended_on.weekday())):
            for style in {"", win.style}:
                found[win.game_key, win.level, style, period].append(win)
    return found


def bests(wins: list[Any]) -> dict[str, Any]:
    score, ms, game = min((win.score, win.elapsed_ms, win.public_id) for win in wins)
    speed, speed_game = max(((win.speed, win.public_id) for win in wins if win.speed is not None), default=(None, ""))
    return {"best_score": score, "best_ms": ms, "best_game": game, "speed": speed, "speed_game": speed_game}


def totals(wins: list[Any]) -> dict[str, Any]:
    scores = [win.score for win in wins if not win.as_guest]
    count, total = len(scores), sum(scores)
    average = total / count if count >= MIN_WINS_FOR_AVERAGE else None
    return {"played": count, "won": count, "score_total": total, "score_count": count, "average": average}


def fill_standings(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    standing, connection = apps.get_model("leaderboard", "Standing"), schema_editor.connection
    games = apps.get_model("games", "GameSession").objects.exclude(ruling__in=["held", "voided"])
    games = games.filter(mode="solo", unranked="", status="won", hinted=False, score__isnull=False)
    rows = games.filter(player__is_active=True).order_by("player_id").values_list(*FIELDS, named=True)
    with connection.cursor() as cursor:
        for player_id, own in groupby(rows.iterator(), lambda win: win.player_id):
            updates, styled = [], []
            for (game_key, level, style, period), wins in by_standing(own).items():
                best = bests(wins)
                if style:
                    key = {"player_id": player_id, "game_key": game_key, "level": level, "period": period}
                    styled.append(standing(**key, style=style, **best, **totals(wins)))
                else:
                    place = player_id, game_key, level, connection.ops.adapt_datefield_value(period)
                    updates.append((best["best_game"], best["speed"], best["speed_game"], *place))
            cursor.executemany(UPDATE, updates)
            standing.objects.bulk_create(styled)


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0002_game_key"), ("mines", "0003_stats")]

    operations = [
        migrations.RemoveConstraint(
            model_name="standing",
            name="one_standing",
        ),
        migrations.RemoveIndex(
            model_name="standing",
            name="standing_best",
        ),
        migrations.RemoveIndex(
            model_name="standing",
            name="standing_rate",
        ),
        migrations.RemoveIndex(
            model_name="standing",
            name="standing_average",
        ),
        migrations.AddField(
            model_name="standing",
            name="best_game",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="standing",
            name="speed",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="standing",
            name="speed_game",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="standing",
            name="style",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                condition=models.Q(("best_score__isnull", False)),
                fields=["game_key", "level", "style", "period", "best_score", "best_ms", "player"],
                name="standing_best",
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                condition=models.Q(("rate__isnull", False)),
                fields=["game_key", "level", "style", "period", "-rate", "-won", "player"],
                name="standing_rate",
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                condition=models.Q(("average__isnull", False)),
                fields=["game_key", "level", "style", "period", "average", "player"],
                name="standing_average",
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                condition=models.Q(("speed__isnull", False)),
                fields=["game_key", "level", "style", "period", "-speed", "player"],
                name="standing_speed",
            ),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(
                fields=("player", "game_key", "level", "style", "period"), name="one_standing"
            ),
        ),
        migrations.RunPython(fill_standings),
    ]
