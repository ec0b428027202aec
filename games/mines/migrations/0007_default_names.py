from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("mines", "0006_hinted_moves"),
    ]

    operations = [
        migrations.AlterModelTable(
            name="board",
            table=None,
        ),
        migrations.AlterModelTable(
            name="move",
            table=None,
        ),
    ]
