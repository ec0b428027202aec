from django.apps.registry import Apps
from django.db import migrations


def leave_out_hinted_games(apps: Apps, schema_editor: object) -> None:
    """Earlier releases counted a hint's moves as the player's own, and did not store which moves those were."""
    apps.get_model("training", "Verdict").objects.filter(game__hinted=True).update(counted=False)


class Migration(migrations.Migration):
    dependencies = [("training", "0003_owners")]

    operations = [migrations.RunPython(leave_out_hinted_games, migrations.RunPython.noop)]
