from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("challenges", "0003_one_answer"),
        ("games", "0002_modes"),  # which still reads the table under its old name
    ]

    operations = [
        migrations.AlterField(
            model_name="challenge",
            name="game_key",
            field=models.CharField(max_length=16, verbose_name="game"),
        ),
        migrations.AlterModelTable(
            name="challenge",
            table=None,
        ),
    ]
