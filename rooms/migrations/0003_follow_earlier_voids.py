"""Games that were voided before rooms followed rulings come last, with no points."""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def follow_voids(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    entries = apps.get_model("rooms", "Entry").objects
    entries.filter(game__ruling="voided").update(voided=True)
    for played in apps.get_model("rooms", "Round").objects.filter(entries__voided=True).distinct():
        ranked = list(entries.filter(round=played).exclude(rank=None))
        keys = [(True, 0) if entry.voided else (False, entry.rank) for entry in ranked]
        for entry, key in zip(ranked, keys, strict=True):
            entry.rank = 1 + sum(other < key for other in keys)
            if played.room.format == "race":
                entry.points = 0 if entry.voided else sum(other > key for other in keys) + (entry.status == "won")
            else:
                standing = [each for each in ranked if not each.voided and each.status not in ("gave_up", "stalled")]
                entry.rank, entry.points = (1, 2) if entry in standing else (1 + len(standing), 0)
        entries.bulk_update(ranked, ["rank", "points"])


class Migration(migrations.Migration):
    dependencies = [("rooms", "0002_puzzle_each_and_voids")]

    operations = [migrations.RunPython(follow_voids, migrations.RunPython.noop)]
