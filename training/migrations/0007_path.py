import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_default_names"),
        ("training", "0006_study_version"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="FlawlessWin",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="flawless",
                        serialize=False,
                        to="games.gamesession",
                    ),
                ),
                ("best", models.BooleanField()),
            ],
        ),
        migrations.CreateModel(
            name="PathProgress",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("guest_key", models.CharField(editable=False, max_length=32, null=True)),
                ("game_key", models.CharField(max_length=16)),
                ("done", models.JSONField(default=dict)),
                ("played_at", models.DateTimeField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "default_related_name": "paths",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("guest_key", None), ("player__isnull", False)),
                            models.Q(("guest_key__isnull", False), ("player", None)),
                            _connector="OR",
                        ),
                        name="path_one_owner",
                    ),
                    models.UniqueConstraint(fields=("player", "game_key"), name="path_player"),
                    models.UniqueConstraint(fields=("guest_key", "game_key"), name="path_guest"),
                ],
            },
        ),
    ]
