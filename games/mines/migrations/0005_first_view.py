from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("mines", "0004_imports"),
    ]

    operations = [
        migrations.AddField(
            model_name="board",
            name="first_view",
            field=models.TextField(blank=True, default=""),
        ),
    ]
