import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_stats"),
        ("mines", "0003_stats"),
    ]

    operations = [
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="imported",
                        serialize=False,
                        to="games.gamesession",
                    ),
                ),
                ("fingerprint", models.CharField(db_index=True, max_length=64)),
            ],
        ),
    ]
