import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0006_stats"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Retry",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="retry",
                        serialize=False,
                        to="games.gamesession",
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                (
                    "original",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="retries",
                        to="games.gamesession",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LessonProgress",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("guest_key", models.CharField(max_length=32, null=True)),
                ("game_key", models.CharField(max_length=16)),
                ("slug", models.CharField(max_length=32)),
                ("solved", models.PositiveIntegerField(default=0)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lessons",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("guest_key", None), ("player__isnull", False)),
                            models.Q(("guest_key__isnull", False), ("player", None)),
                            _connector="OR",
                        ),
                        name="lesson_one_owner",
                    ),
                    models.UniqueConstraint(fields=("player", "game_key", "slug"), name="lesson_once_a_player"),
                    models.UniqueConstraint(fields=("guest_key", "game_key", "slug"), name="lesson_once_a_guest"),
                ],
            },
        ),
    ]
