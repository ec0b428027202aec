from django.apps.registry import Apps
from django.db import migrations


def mark_hinted_cells(apps: Apps, schema_editor: object) -> None:
    """Earlier releases stored only the turn of a game's last hint, so the cell opened next is taken for the hint's."""
    games = apps.get_model("games", "GameSession").objects
    opens = apps.get_model("mines", "Move").objects.filter(action="open").order_by("number")
    for game_id, turn in list(games.filter(game_key="mines", hint_turn__isnull=False).values_list("pk", "hint_turn")):
        if move := opens.filter(game=game_id, number__gt=turn).first():
            games.filter(pk=game_id).update(hinted_moves=[move.cell])


class Migration(migrations.Migration):
    dependencies = [("mines", "0005_first_view"), ("games", "0008_hinted_moves")]

    operations = [migrations.RunPython(mark_hinted_cells, migrations.RunPython.noop)]
