from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_modes"),
    ]

    operations = [
        migrations.AddField(
            model_name="gamesession",
            name="received",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="sender",
            field=models.CharField(blank=True, editable=False, max_length=16),
        ),
    ]
