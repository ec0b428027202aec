import django.utils.timezone
from django.db import migrations, models

import siteconfig.models


class Migration(migrations.Migration):
    dependencies = [
        ("siteconfig", "0002_setup_link"),
    ]

    operations = [
        migrations.CreateModel(
            name="DailyBackup",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=64)),
                ("place", models.TextField(default=siteconfig.models.this_place)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("failure", models.TextField(blank=True)),
            ],
        ),
    ]
