"""Lessons as assignments, and the patterns that a class misses."""

from tests.classes.support import assign, at, make_due, marks, play
from tests.support import alert, text
from tests.training.lessons.answers import solve
from tests.training.support import NEEDLESS, answer, start_drill
from training.insights.services import study_game
from training.lessons.catalogue import lessons_of


def test_a_lesson_is_marked_by_when_it_was_first_finished(teacher, tigers, ming, mia):
    lesson = lessons_of("mines")[0]
    solve(ming, lesson)
    assignment = assign(teacher, tigers, "lesson", "mines", lesson=lesson.slug)
    assert mia.post(at(assignment, "play/")).url == at(lesson)
    solve(mia, lesson, 1)
    assert marks(teacher, tigers) == [["Done"], ["Not finished"]]
    make_due(assignment)
    solve(ming, lesson), solve(mia, lesson)
    assert marks(teacher, tigers) == [["Done"], ["Done (late)"]]


def test_the_teacher_sees_what_the_class_misses_most(teacher, tigers, ming, mia, ada):
    assert "No mistakes" in text(teacher.get(at(tigers, "patterns/")))
    for browser in (ming, mia, ada):
        answer(browser, start_drill(browser, "mines", pattern="1-1"), right=False)
    page = teacher.get(at(tigers, "patterns/"))
    assert [(each.pattern, each.misses, each.players) for each, _lesson in page.context["missed"]] == [("1-1", 2, 2)]
    assert "assign/?kind=lesson&amp;game=mines&amp;lesson=1-1" in page.text
    assert 'value="1-1" selected' in teacher.get(at(tigers, "assign/?kind=lesson&game=mines&lesson=1-1")).text


def test_a_mistake_in_homework_comes_back_as_a_drill_once_the_answers_are_shown(teacher, tigers, ming):
    assignment = assign(teacher, tigers, game="mines", level="custom", layout=NEEDLESS)
    game = play(ming, assignment)
    ming.click(game, "3,0"), ming.click(game, "0,0")
    study_game(game.pk)
    assert teacher.get(at(tigers, "patterns/")).context["missed"]
    assert "None of your mistakes" in alert(ming.post("/drills/mines/", {"mistakes": "on"}))
    make_due(assignment)
    assert start_drill(ming, "mines", mistakes="on").kind == "mistake"
