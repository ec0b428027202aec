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
                    name="Code",
                    fields=[
                        (
                            "game",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.CASCADE,
                                primary_key=True,
                                related_name="code",
                                serialize=False,
                                to="games.gamesession",
                            ),
                        ),
                        ("length", models.PositiveSmallIntegerField()),
                        ("max_guesses", models.PositiveSmallIntegerField()),
                        ("leading_zero", models.BooleanField()),
                        ("strict", models.BooleanField(default=False)),
                        ("secret", models.CharField(max_length=10)),
                        ("notes", models.CharField(default="----------", max_length=10)),
                    ],
                    options={
                        "db_table": "games_code",
                    },
                ),
                migrations.CreateModel(
                    name="Guess",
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
                                related_name="guesses",
                                to="games.gamesession",
                            ),
                        ),
                        ("number", models.PositiveSmallIntegerField()),
                        ("digits", models.CharField(max_length=10)),
                        ("a", models.PositiveSmallIntegerField()),
                        ("b", models.PositiveSmallIntegerField()),
                    ],
                    options={
                        "db_table": "games_guess",
                        "constraints": [models.UniqueConstraint(fields=("game", "number"), name="one_guess_a_turn")],
                    },
                ),
            ]
        ),
    ]
