from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0003_stats"),
    ]

    operations = [
        migrations.AlterField(
            model_name="standing",
            name="game_key",
            field=models.CharField(max_length=16, verbose_name="game"),
        ),
    ]
