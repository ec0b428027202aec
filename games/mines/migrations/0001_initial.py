"""Takes over the tables that the games app made."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True
    dependencies = [("games", "0001_initial")]
    run_before = [("games", "0002_modes")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Board",
                    fields=[
                        (
                            "game",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.CASCADE,
                                primary_key=True,
                                related_name="board",
                                serialize=False,
                                to="games.gamesession",
                            ),
                        ),
                        ("rows", models.PositiveSmallIntegerField()),
                        ("cols", models.PositiveSmallIntegerField()),
                        ("mine_count", models.PositiveSmallIntegerField()),
                        ("no_guess", models.BooleanField(default=False)),
                        ("mines", models.TextField(blank=True)),
                        ("given", models.BooleanField(default=False)),
                        ("start", models.PositiveSmallIntegerField(null=True)),
                        ("view", models.TextField()),
                    ],
                    options={
                        "db_table": "games_board",
                    },
                ),
                migrations.CreateModel(
                    name="Move",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        (
                            "game",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="moves",
                                to="games.gamesession",
                            ),
                        ),
                        ("number", models.PositiveSmallIntegerField()),
                        ("action", models.CharField(max_length=4)),
                        ("cell", models.PositiveSmallIntegerField()),
                        ("at_ms", models.PositiveBigIntegerField()),
                    ],
                    options={
                        "db_table": "games_move",
                        "constraints": [models.UniqueConstraint(fields=("game", "number"), name="one_move_a_turn")],
                    },
                ),
            ]
        ),
    ]
