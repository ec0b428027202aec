from games.bulls.solver.steps import Pattern
from training.lessons.catalogue import lesson_for, lessons_of


def test_the_course_has_a_lesson_for_every_pattern():
    assert len(lessons_of("bulls")) >= 6
    assert all(lesson_for("bulls", pattern.value) for pattern in Pattern)
