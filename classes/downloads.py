"""A player's part in classes, for the download of their data. It has no other names and no card's code."""

from collections.abc import Iterator

from accounts.models import User
from classes.marks import AnyPupil, assignments_of, work_of
from classes.models import Assignment
from games.protocol import Json


def classes_of(player: User) -> Iterator[Json]:
    for school_class in player.classes_taught.order_by("pk"):
        assignments = [_assignment(each) for each in assignments_of(school_class)]
        yield {"class": school_class.name, "role": "teacher", "assignments": assignments}
    places: list[AnyPupil] = [
        *player.class_places.select_related("school_class"),
        *player.former_places.select_related("school_class"),
    ]
    for pupil in places:
        yield {
            "class": pupil.school_class.name,
            "role": "pupil",
            "name": pupil.name,
            "number": pupil.number,
            "assignments": [
                _assignment(each)
                | {"mark": mark.text, "score": mark.score, "late": mark.late, "game_id": mark.game or None}
                for each, mark in work_of(pupil)
            ],
        }


def _assignment(assignment: Assignment) -> Json:
    return {
        "title": str(assignment),
        "kind": assignment.kind,
        "game": assignment.game_key,
        "opens_at": assignment.opening,
        "due_at": assignment.due_at,
    }
