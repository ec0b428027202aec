from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import Max, OuterRef, Subquery
from django.db.models.functions import Coalesce


def time_open_games(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias
    moves = apps.get_model("mines", "Move").objects.using(alias).filter(game=OuterRef("pk"))
    latest = moves.values("game").annotate(at_ms=Max("at_ms")).values("at_ms")
    boards = apps.get_model("mines", "Board").objects.using(alias).filter(game__ended_at=None, game__turn__gt=0)
    boards.update(last_click_ms=Coalesce(Subquery(latest), 0))


class Migration(migrations.Migration):
    dependencies = [("games", "0002_modes"), ("mines", "0001_initial")]

    operations = [
        # In two steps, so that the games which exist keep null.
        migrations.AddField("board", "idle_clicks", models.PositiveIntegerField(null=True)),
        migrations.AlterField("board", "idle_clicks", models.PositiveIntegerField(default=0, null=True)),
        migrations.AddField("board", "last_click_ms", models.PositiveBigIntegerField(default=0)),
        migrations.CreateModel(
            name="IdleClick",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("turn", models.PositiveSmallIntegerField()),
                ("action", models.CharField(max_length=4)),
                ("cell", models.PositiveSmallIntegerField()),
                ("at_ms", models.PositiveBigIntegerField()),
                (
                    "game",
                    models.ForeignKey(on_delete=models.CASCADE, related_name="idle_clicks", to="games.gamesession"),
                ),
            ],
        ),
        migrations.RunPython(time_open_games, migrations.RunPython.noop),
    ]
