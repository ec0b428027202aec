from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_senders"),
    ]

    operations = [
        migrations.AddField(
            model_name="gamesession",
            name="paused_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="paused_ms",
            field=models.PositiveBigIntegerField(editable=False, null=True),
        ),
    ]
