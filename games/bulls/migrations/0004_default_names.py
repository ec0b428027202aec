from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("bulls", "0003_hinted_moves"),
    ]

    operations = [
        migrations.AlterModelTable(
            name="code",
            table=None,
        ),
        migrations.AlterModelTable(
            name="guess",
            table=None,
        ),
    ]
