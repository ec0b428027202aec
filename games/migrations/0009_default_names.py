from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_hinted_moves"),
    ]

    operations = [
        migrations.AlterField(
            model_name="gamesession",
            name="game_key",
            field=models.CharField(max_length=16, verbose_name="game"),
        ),
    ]
