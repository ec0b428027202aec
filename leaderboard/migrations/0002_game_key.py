"""Renames a field. Its column and indexes stay as they are."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.DeleteModel("Standing"),
                migrations.CreateModel(
                    name="Standing",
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
                            "player",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="standings",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                        ("period", models.DateField()),
                        ("best_score", models.PositiveBigIntegerField(null=True)),
                        ("best_ms", models.PositiveBigIntegerField(null=True)),
                        ("played", models.PositiveIntegerField()),
                        ("won", models.PositiveIntegerField()),
                        ("score_total", models.PositiveBigIntegerField()),
                        ("score_count", models.PositiveIntegerField()),
                        ("rate", models.FloatField(null=True)),
                        ("average", models.FloatField(null=True)),
                    ],
                    options={
                        "indexes": [
                            models.Index(
                                condition=models.Q(("best_score__isnull", False)),
                                fields=["game_key", "level", "period", "best_score", "best_ms", "player"],
                                name="standing_best",
                            ),
                            models.Index(
                                condition=models.Q(("rate__isnull", False)),
                                fields=["game_key", "level", "period", "-rate", "-won", "player"],
                                name="standing_rate",
                            ),
                            models.Index(
                                condition=models.Q(("average__isnull", False)),
                                fields=["game_key", "level", "period", "average", "player"],
                                name="standing_average",
                            ),
                        ],
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("player", "game_key", "level", "period"), name="one_standing"
                            )
                        ],
                    },
                ),
            ]
        )
    ]
