"""Takes over the table that the games app made, and each game's link to its challenge."""

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models


class Migration(migrations.Migration):
    initial = True
    dependencies = [("games", "0001_initial")]
    run_before = [("games", "0002_modes")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Challenge",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("game_key", models.CharField(db_column="game", max_length=16, verbose_name="game")),
                        ("level", models.CharField(max_length=32, verbose_name="level")),
                        (
                            "public_id",
                            models.CharField(
                                default=games.models.new_public_id, max_length=16, unique=True, verbose_name="id"
                            ),
                        ),
                        (
                            "maker",
                            models.ForeignKey(
                                null=True,
                                on_delete=django.db.models.deletion.SET_NULL,
                                related_name="challenges",
                                to=settings.AUTH_USER_MODEL,
                                verbose_name="maker",
                            ),
                        ),
                        ("title", models.CharField(blank=True, max_length=80, verbose_name="title")),
                        ("day", models.DateField(null=True, verbose_name="day")),
                        ("spec", models.JSONField(editable=False)),
                        ("chosen", models.BooleanField(default=False, editable=False)),
                        ("allow_guests", models.BooleanField(default=False, verbose_name="guests may play")),
                        ("created_at", models.DateTimeField(default=django.utils.timezone.now, verbose_name="created")),
                        ("closes_at", models.DateTimeField(verbose_name="closes")),
                    ],
                    options={
                        "verbose_name": "challenge",
                        "verbose_name_plural": "challenges",
                        "db_table": "games_challenge",
                        "constraints": [models.UniqueConstraint(fields=("day", "game_key"), name="one_daily_a_day")],
                    },
                ),
            ]
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="entry",
                        serialize=False,
                        to="games.gamesession",
                    ),
                ),
                (
                    "challenge",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="challenges.challenge"
                    ),
                ),
            ],
        ),
        migrations.RunSQL(
            "INSERT INTO challenges_entry (game_id, challenge_id)"
            " SELECT id, challenge_id FROM games_gamesession WHERE challenge_id IS NOT NULL"
        ),
    ]
