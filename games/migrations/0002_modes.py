"""Gives each game a mode, and hands every other model to the app that it belongs to."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

MOVED = {
    "Code": "bulls",
    "Guess": "bulls",
    "Board": "mines",
    "Move": "mines",
    "Report": "moderation",
    "Challenge": "challenges",
}


def move_content_types(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Permissions and log entries hang on these, and so move with them."""
    content_types = apps.get_model("contenttypes", "ContentType").objects
    for model, app in MOVED.items():
        content_types.filter(app_label="games", model=model.lower()).update(app_label=app)


def fill_modes(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("games", "GameSession").objects
    games.filter(unranked="practice").update(mode="challenge-practice", unranked="")
    games.filter(unranked="challenge").update(mode="challenge", unranked="")
    games.filter(unranked__in=["late", "twice"]).update(mode="challenge")
    # Postgres will not alter a table while checks on its changed rows are still due.
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial"), ("contenttypes", "0002_remove_content_type_name")]

    operations = [
        migrations.RemoveIndex("gamesession", "game_figures"),
        migrations.RemoveIndex("gamesession", "game_challenge"),
        migrations.RemoveIndex("gamesession", "game_attempts"),
        migrations.RemoveField("gamesession", "challenge"),
        migrations.AddField(
            "gamesession", "mode", models.CharField(default="solo", max_length=24, verbose_name="mode")
        ),
        migrations.RunPython(fill_modes),
        migrations.RunPython(move_content_types),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                *(migrations.DeleteModel(model) for model in MOVED),
                migrations.RenameField("gamesession", "game", "game_key"),
                migrations.AlterField(
                    "gamesession", "game_key", models.CharField(db_column="game", max_length=16, verbose_name="game")
                ),
                migrations.AlterField(
                    "gamesession", "unranked", models.CharField(blank=True, max_length=16, verbose_name="why unranked")
                ),
            ]
        ),
        migrations.AddIndex(
            "gamesession",
            models.Index(
                name="game_stats",
                fields=[
                    *("player", "game_key", "level", "mode", "unranked", "ended_on"),
                    *("ruling", "status", "hinted", "as_guest", "score", "elapsed_ms"),
                ],
            ),
        ),
    ]
