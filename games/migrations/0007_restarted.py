from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_stats"),
    ]

    operations = [
        migrations.AddField(
            model_name="gamesession",
            name="restarted",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
