import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0006_former_pupils_and_last_move"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField("assignment", "opens_at", models.DateTimeField(null=True)),
        migrations.AddField("assignment", "for_everyone", models.BooleanField(default=True)),
        migrations.AddField("assignment", "players", models.ManyToManyField(settings.AUTH_USER_MODEL, "+")),
        migrations.AddField("assignment", "week", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField("assignment", "pattern", models.CharField(blank=True, max_length=16)),
        migrations.AddField("finalmark", "rounds", models.PositiveIntegerField(default=0)),
        migrations.AddField("schoolclass", "archived_at", models.DateTimeField(null=True)),
        migrations.AddField("formerpupil", "joined_at", models.DateTimeField(null=True)),
        # The default comes second, so that pupils who are there already do not seem to have joined today.
        migrations.AddField("pupil", "joined_at", models.DateTimeField(null=True)),
        migrations.AlterField("pupil", "joined_at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
    ]
