from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0001_initial")]

    operations = [
        migrations.AddField("round", "puzzle_each", models.BooleanField(default=False)),
        migrations.AddField("entry", "voided", models.BooleanField(default=False)),
        migrations.RemoveField("seat", "points"),
    ]
