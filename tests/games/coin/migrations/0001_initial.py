from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0002_modes")]

    operations = [
        migrations.CreateModel(
            "Toss",
            [
                (
                    "game",
                    models.OneToOneField(
                        "games.GameSession", models.CASCADE, primary_key=True, related_name="toss", serialize=False
                    ),
                ),
                ("side", models.CharField(max_length=5)),
                ("calls", models.JSONField(default=list)),
            ],
        )
    ]
