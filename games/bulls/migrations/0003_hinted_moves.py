from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F


def mark_hinted_guesses(apps: Apps, schema_editor: object) -> None:
    """Earlier releases stored only the turn of a game's last hint, so the guess after it is taken for the hint's."""
    games = apps.get_model("games", "GameSession").objects
    guesses = apps.get_model("bulls", "Guess").objects.filter(number=F("game__hint_turn") + 1)
    for game_id, digits in list(guesses.values_list("game", "digits")):
        games.filter(pk=game_id).update(hinted_moves=[digits])


class Migration(migrations.Migration):
    dependencies = [("bulls", "0002_given"), ("games", "0008_hinted_moves")]

    operations = [migrations.RunPython(mark_hinted_guesses, migrations.RunPython.noop)]
