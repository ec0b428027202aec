from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0004_round_entries_and_seat_owners"),
    ]

    operations = [
        migrations.AlterField(
            model_name="room",
            name="game_key",
            field=models.CharField(max_length=16, verbose_name="game"),
        ),
        migrations.AlterField(
            model_name="round",
            name="game_key",
            field=models.CharField(max_length=16, verbose_name="game"),
        ),
    ]
