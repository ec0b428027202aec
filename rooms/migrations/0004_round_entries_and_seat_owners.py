from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def clear_empty_keys(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("rooms", "Seat").objects.filter(guest_key="").update(guest_key=None)


def restore_empty_keys(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("rooms", "Seat").objects.filter(guest_key=None).update(guest_key="")


class Migration(migrations.Migration):
    dependencies = [("rooms", "0003_follow_earlier_voids"), migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.RenameModel("Entry", "RoundEntry"),
        migrations.AlterField("room", "format", models.CharField(max_length=16, verbose_name="format")),
        migrations.AlterField("seat", "computer", models.CharField(blank=True, max_length=16)),
        migrations.RemoveConstraint("seat", "one_seat_a_guest"),
        migrations.AlterField("seat", "guest_key", models.CharField(editable=False, max_length=32, null=True)),
        migrations.RunPython(clear_empty_keys, restore_empty_keys),
        migrations.AddConstraint(
            "seat", models.UniqueConstraint(name="one_seat_a_guest", fields=["guest_key", "room"])
        ),
    ]
