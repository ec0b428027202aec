"""A module for a class's people, and one for their work. Django finds their models here."""

from classes.models.assignments import (
    MOST_ASSIGNMENTS,
    MOST_DRILLS,
    SETTABLE,
    Assignment,
    AssignmentEntry,
    DrillCount,
    ExtraAttempt,
    FinalMark,
    Kind,
    LiveLesson,
)
from classes.models.people import (
    LONGEST_TITLE,
    MOST_CLASSES,
    MOST_TEACHERS,
    ApprovedTeacher,
    FormerPupil,
    Invitation,
    Pupil,
    PupilQuerySet,
    SchoolClass,
)

__all__ = [
    "LONGEST_TITLE",
    "MOST_ASSIGNMENTS",
    "MOST_CLASSES",
    "MOST_DRILLS",
    "MOST_TEACHERS",
    "SETTABLE",
    "ApprovedTeacher",
    "Assignment",
    "AssignmentEntry",
    "DrillCount",
    "ExtraAttempt",
    "FinalMark",
    "FormerPupil",
    "Invitation",
    "Kind",
    "LiveLesson",
    "Pupil",
    "PupilQuerySet",
    "SchoolClass",
]
