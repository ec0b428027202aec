import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_restarted"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="gamesession",
            options={"default_related_name": "games", "verbose_name": "game", "verbose_name_plural": "games"},
        ),
        migrations.AddField(
            model_name="gamesession",
            name="hinted_moves",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.AlterField(
            model_name="gamesession",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                to=settings.AUTH_USER_MODEL,
                verbose_name="player",
            ),
        ),
    ]
