from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0007_questions"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="name",
            field=models.CharField(blank=True, max_length=60, verbose_name="name"),
        ),
    ]
