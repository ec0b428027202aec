"""Looking up the lessons that games have registered."""

from collections.abc import Sequence

from training.protocol import Lesson
from training.registry import LESSONS


def lessons_of(game_key: str) -> Sequence[Lesson]:
    return LESSONS.get(game_key, ())


def first_lesson(game_key: str) -> Lesson | None:
    return next(iter(lessons_of(game_key)), None)


def find_lesson(game_key: str, slug: str) -> Lesson | None:
    return next((lesson for lesson in lessons_of(game_key) if lesson.slug == slug), None)


def lesson_for(game_key: str, pattern: str) -> Lesson | None:
    return next((lesson for lesson in lessons_of(game_key) if pattern in lesson.patterns), None)


def lesson_after(lesson: Lesson) -> Lesson | None:
    lessons = lessons_of(lesson.game_key)
    return next(iter(lessons[lessons.index(lesson) + 1 :]), None)
