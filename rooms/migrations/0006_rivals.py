import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_default_names"),
        ("rooms", "0005_default_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="rival",
            field=models.CharField(blank=True, editable=False, max_length=16),
        ),
        migrations.AddField(
            model_name="roundentry",
            name="plan",
            field=models.JSONField(editable=False, null=True),
        ),
        migrations.CreateModel(
            name="RivalResult",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("rival", models.CharField(max_length=16)),
                (
                    "outcome",
                    models.CharField(choices=[("win", "Win"), ("draw", "Draw"), ("loss", "Loss")], max_length=4),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rival_results",
                        to="games.gamesession",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "rival"), name="one_result_a_rival")],
            },
        ),
    ]
