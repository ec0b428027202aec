from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_timed_out"),
    ]

    operations = [
        migrations.AddField(
            model_name="gamesession",
            name="speed",
            field=models.FloatField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="style",
            field=models.CharField(blank=True, editable=False, max_length=16),
        ),
    ]
