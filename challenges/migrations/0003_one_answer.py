from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("challenges", "0002_ended_at")]

    # Every existing challenge has one answer for all its players, and keeps it.
    operations = [
        migrations.AddField("challenge", "one_answer", models.BooleanField(default=True, editable=False)),
        migrations.AlterField("challenge", "one_answer", models.BooleanField(default=False, editable=False)),
    ]
