from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_unsent_form"),
    ]

    operations = [
        migrations.DeleteModel(name="SentForm"),
        migrations.DeleteModel(name="UnsentForm"),
        migrations.CreateModel(
            name="Submission",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("location", models.TextField(blank=True)),
                ("session_changed", models.BooleanField(default=False)),
                ("session_key", models.CharField(blank=True, max_length=40)),
                ("messages", models.TextField(default="[]")),
                ("expires_at", models.DateTimeField()),
            ],
        ),
    ]
