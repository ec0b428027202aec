"""Takes over the table that the games app made."""

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True
    dependencies = [("games", "0001_initial")]
    run_before = [("games", "0002_modes")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Report",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        (
                            "cause",
                            models.CharField(
                                choices=[
                                    ("pace", "Held: faster than a human can play"),
                                    ("luck", "Held: a run of wins far luckier than chance allows"),
                                    ("result", "Reported result"),
                                    ("name", "Reported username"),
                                ],
                                max_length=8,
                                verbose_name="cause",
                            ),
                        ),
                        (
                            "game",
                            models.ForeignKey(
                                db_column="session_id",
                                null=True,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="reports",
                                to="games.gamesession",
                                verbose_name="game",
                            ),
                        ),
                        (
                            "player",
                            models.ForeignKey(
                                null=True,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="reports",
                                to=settings.AUTH_USER_MODEL,
                                verbose_name="player",
                            ),
                        ),
                        (
                            "reporter",
                            models.ForeignKey(
                                null=True,
                                on_delete=django.db.models.deletion.SET_NULL,
                                related_name="+",
                                to=settings.AUTH_USER_MODEL,
                                verbose_name="reported by",
                            ),
                        ),
                        ("reason", models.CharField(blank=True, max_length=300, verbose_name="reason")),
                        ("created_at", models.DateTimeField(default=django.utils.timezone.now, verbose_name="created")),
                        (
                            "ruling",
                            models.CharField(
                                blank=True,
                                choices=[("held", "Held"), ("accepted", "Accepted"), ("voided", "Voided")],
                                max_length=8,
                                verbose_name="ruling",
                            ),
                        ),
                    ],
                    options={
                        "verbose_name": "report",
                        "verbose_name_plural": "reports and held results",
                        "db_table": "games_report",
                        "indexes": [models.Index(fields=["ruling", "id"], name="report_queue")],
                        "constraints": [
                            models.CheckConstraint(
                                condition=models.Q(
                                    models.Q(("game__isnull", False), ("player", None)),
                                    models.Q(("game", None), ("player__isnull", False)),
                                    _connector="OR",
                                ),
                                name="one_subject",
                            )
                        ],
                    },
                ),
            ]
        ),
    ]
