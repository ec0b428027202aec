"""Stores each finished game's statistics, and measures the games that there are. Those have no click counts."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import Action, Click, Position, play
from games.mines.stats import Stats, measure

BATCH = 2000
STORE = (
    "UPDATE games_board SET bbbv = %s, bbbv_free = %s, bbbv_solved = %s, openings = %s, islands = %s, zini = %s"
    " WHERE game_id = %s"
)


def stats_of(rows: int, cols: int, mines: str, start: int | None, view: str) -> Stats:
    layout = Layout(Grid(rows, cols), mines)
    opening = Position.untouched(layout.grid, layout.mine_count)
    if start is not None:
        opening = play(layout, opening, Click(Action.OPEN, start))
    return measure(layout, opening, Position(layout.grid, layout.mine_count, view), None)


def measure_games(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    boards = apps.get_model("mines", "Board").objects.filter(game__ended_at__isnull=False).exclude(mines="")
    found = boards.order_by("pk").values_list("pk", "game__elapsed_ms", "rows", "cols", "mines", "start", "view")
    last = 0
    with schema_editor.connection.cursor() as cursor:
        while batch := list(found.filter(pk__gt=last)[:BATCH]):
            last = batch[-1][0]
            measured = [(pk, elapsed_ms, stats_of(*board)) for pk, elapsed_ms, *board in batch]
            cursor.executemany(
                STORE,
                [(s.bbbv, s.bbbv_free, s.bbbv_solved, s.openings, s.islands, s.zini, pk) for pk, _, s in measured],
            )
            cursor.executemany(
                "UPDATE games_gamesession SET speed = %s WHERE id = %s",
                [(stats.per_second(elapsed_ms), pk) for pk, elapsed_ms, stats in measured],
            )
    flags = apps.get_model("mines", "Move").objects.filter(game=models.OuterRef("pk"), action="flag")
    games = apps.get_model("games", "GameSession").objects
    games.filter(~models.Exists(flags), board__bbbv__isnull=False).update(style="no_flags")


class Migration(migrations.Migration):
    dependencies = [("games", "0006_stats"), ("mines", "0002_idle_clicks")]

    operations = [
        migrations.AddField(
            model_name="board",
            name="bbbv",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="board",
            name="bbbv_free",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="board",
            name="bbbv_solved",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="board",
            name="chords",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="board",
            name="ioe",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="board",
            name="islands",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="board",
            name="left_clicks",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="board",
            name="openings",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="board",
            name="right_clicks",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="board",
            name="zini",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.RunPython(measure_games),
    ]
