from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# The length of each level's secret, and whether it may begin with 0.
LEVELS = [(3, True), (4, True), (5, False), (6, True)]


def mark_typed_secrets(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A game with a level's settings was custom only if its secret was typed. Of other games it cannot be told."""
    custom = apps.get_model("bulls", "Code").objects.filter(game__level="custom", max_guesses=10, strict=False)
    for length, leading_zero in LEVELS:
        custom.filter(length=length, leading_zero=leading_zero).update(given=True)


class Migration(migrations.Migration):
    dependencies = [("bulls", "0001_initial")]

    operations = [
        migrations.AddField(model_name="code", name="given", field=models.BooleanField(default=False)),
        migrations.RunPython(mark_typed_secrets, migrations.RunPython.noop),
    ]
