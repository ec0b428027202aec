"""Classes that are archived already get what their scores are worked out from."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Max
from django.utils import timezone


def fill(apps: Apps, schema_editor: object) -> None:
    # No earlier release stored when a class was archived, so the upgrade's time stands in for it.
    apps.get_model("classes", "SchoolClass").objects.filter(archived=True).update(archived_at=timezone.now())
    for assignment in apps.get_model("classes", "Assignment").objects.filter(kind="live", school_class__archived=True):
        marks = assignment.final_marks.all()
        entries = apps.get_model("rooms", "RoundEntry").objects.filter(
            seat__room__live_lesson__assignment=assignment, seat__player__in=marks.values("player"), rank__isnull=False
        )
        most_played = marks.aggregate(most=Max("tries", default=0))["most"]  # in case the room has been deleted
        marks.update(rounds=max(entries.values("round").distinct().count(), most_played))


class Migration(migrations.Migration):
    dependencies = [("classes", "0007_openings_and_scores"), ("rooms", "0005_default_names")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
