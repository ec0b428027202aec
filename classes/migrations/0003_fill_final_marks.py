"""Classes that are archived already get the final marks that archiving now stores."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Count, Q, Sum

Marks = dict[int, dict[str, Any]]  # the fields of each `FinalMark`, by its player's id


def puzzle(apps: Apps, assignment: Any, players: list[int]) -> Marks:
    entries = apps.get_model("classes", "Entry").objects.filter(assignment=assignment, game__player__in=players)
    marks: Marks = {}
    for entry in entries.select_related("game").order_by("pk"):
        game = entry.game
        outcome = "voided" if game.ruling == "voided" else "unfinished" if game.status == "playing" else game.status
        score = game.turn if game.game_key == "bulls" else ((game.elapsed_ms or 0) + 999) // 1000
        marks[game.player_id] = {
            "outcome": outcome,
            "late": bool(game.ended_at and game.ended_at > assignment.due_at),
            "tries": marks.get(game.player_id, {}).get("tries", 0) + 1,
            "score": score if outcome == "won" else 0,
            "game": game.public_id,
        }
    return marks


def lesson(apps: Apps, assignment: Any, players: list[int]) -> Marks:
    rows = apps.get_model("training", "LessonProgress").objects.filter(
        player__in=players, game_key=assignment.game_key, slug=assignment.lesson_slug
    )
    return {row.player_id: finished(row, assignment) for row in rows}


def drills(apps: Apps, assignment: Any, players: list[int]) -> Marks:
    rows = assignment.drill_counts.filter(player__in=players)
    return {row.player_id: finished(row, assignment) | {"tries": row.done, "solved": row.right} for row in rows}


def finished(row: Any, assignment: Any) -> dict[str, Any]:
    if row.finished_at is None:
        return {"outcome": "unfinished"}
    return {"outcome": "done", "late": row.finished_at > assignment.due_at}


def live(apps: Apps, assignment: Any, players: list[int]) -> Marks:
    entries = apps.get_model("rooms", "Entry").objects.filter(
        seat__room__live_lesson__assignment=assignment, seat__player__in=players, rank__isnull=False
    )
    games = dict(entries.exclude(game=None).order_by("pk").values_list("seat__player", "game__public_id"))
    totals = entries.values_list("seat__player").annotate(
        Count("pk"), Sum("points"), solved=Count("pk", filter=Q(status="won"))
    )
    return {
        player: {"outcome": "done", "tries": rounds, "solved": solved, "score": points, "game": games.get(player, "")}
        for player, rounds, points, solved in totals
    }


def fill_final_marks(apps: Apps, schema_editor: object) -> None:
    final_mark = apps.get_model("classes", "FinalMark")
    readers = {"puzzle": puzzle, "lesson": lesson, "drills": drills, "live": live}
    for school_class in apps.get_model("classes", "SchoolClass").objects.filter(archived=True):
        players = list(school_class.pupils.values_list("player", flat=True))
        for assignment in school_class.assignments.all():
            final_mark.objects.bulk_create(
                final_mark(assignment=assignment, player_id=player, **mark)
                for player, mark in readers[assignment.kind](apps, assignment, players).items()
            )


class Migration(migrations.Migration):
    dependencies = [("classes", "0002_drills_and_final_marks"), ("games", "0007_restarted"), ("rooms", "0001_initial")]
    run_before = [("rooms", "0003_follow_earlier_voids")]  # the marks are copied as the teacher last saw them

    operations = [migrations.RunPython(fill_final_marks, migrations.RunPython.noop)]
