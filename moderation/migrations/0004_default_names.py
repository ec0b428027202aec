import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_default_names"),
        ("moderation", "0003_copy_log"),
    ]

    operations = [
        migrations.AlterField(
            model_name="report",
            name="game",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reports",
                to="games.gamesession",
                verbose_name="game",
            ),
        ),
        migrations.AlterModelTable(
            name="report",
            table=None,
        ),
    ]
