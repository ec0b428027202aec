"""A class that was archived before marks were made final."""

import shutil

from classes.marks import work_of
from classes.models import Pupil
from tests.hosting.backup.make_sample import SAMPLES
from tests.hosting.backup.support import command, rewrite, rows_of
from training.models import LessonProgress

PUPIL = 3  # the id of the card's account in the sample


def archive_with_every_kind_of_assignment(manifest, batches):
    def change(table, index, **values):
        columns, rows = rows_of(table, manifest, batches)
        for name, value in values.items():
            rows[index][columns.index(name)] = value

    columns, assignments = rows_of("classes_assignment", manifest, batches)
    assignments += [list(assignments[1]), list(assignments[1])]
    next(table for table in manifest["tables"] if table["name"] == "classes_assignment")["rows"] = 4
    change("classes_assignment", 2, id=3, public_id="l" * 16, kind="lesson", lesson_slug="places")
    change("classes_assignment", 2, due_at=assignments[2][columns.index("created_at")])
    change("training_lessonprogress", 0, player_id=PUPIL)
    change("classes_assignment", 3, id=4, public_id="r" * 16, kind="live")
    change("classes_livelesson", 0, assignment_id=4, room_id=1)
    change("rooms_seat", 1, player_id=PUPIL)
    change("rooms_entry", 1, status="won", points=3)
    change("classes_schoolclass", 0, archived=True)


def test_the_upgrade_makes_its_marks_final(key_file, tmp_path):
    backup = tmp_path / "archived.backup"
    shutil.copy(SAMPLES / "1.1.0.backup", backup)
    rewrite(backup, archive_with_every_kind_of_assignment)
    command("restore", backup)
    LessonProgress.objects.all().delete()
    pupil = Pupil.objects.get(player=PUPIL)
    marks = [mark for _assignment, mark in work_of(pupil)]
    assert [(mark.text, bool(mark.game)) for mark in marks] == [
        ("Not finished", False),  # the lesson, which fell due first
        ("Solved in 5 guesses", True),
        ("1 of 1 right", False),
        ("3 points, 1 of 1 solved", True),
    ]
    assert [mark.score for mark in marks] == [0, 100, 100, 100]
    assert pupil.joined_at is None
