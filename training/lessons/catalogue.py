"""Looking up the lessons that games have registered."""

from collections.abc import Sequence

from training.protocol import Lesson
from training.registry import LESSONS


def lessons_of(game_key: str) -> Sequence[Lesson]:
    return LESSONS.get(game_key, ())


def find_lesson(game_key: str, slug: str) -> Lesson | None:
    return next((lesson for lesson in lessons_of(game_key) if lesson.slug == slug), None)


def lesson_for(game_key: str, pattern: str) -> Lesson | None:
    return next((lesson for lesson in lessons_of(game_key) if pattern in lesson.patterns), None)
