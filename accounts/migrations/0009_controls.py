from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_idle_limit"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="controls",
            field=models.JSONField(db_default={}, default=dict, editable=False),
        ),
    ]
