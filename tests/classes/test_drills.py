"""Drills as an assignment: which of a pupil's drills count, and towards what."""

import pytest
from django.utils import timezone

from tests.classes.support import assign, at, do_drill, join, make_due, marks
from tests.support import form_of, text
from tests.training.support import answer, start_drill
from training.models import Attempt, Mistake


def press(pupil, action, fields=None):
    return Attempt.objects.get(public_id=pupil.post(action, fields or {}).url.split("/")[3])


def let_mistakes_fall_due():
    assert Mistake.objects.update(due_at=timezone.now())


def test_drills_count_towards_the_assignment_that_was_opened_and_not_an_overdue_one(teacher, tigers, ming):
    opened, overdue = (assign(teacher, tigers, "drills", count=2) for _ in range(2))
    make_due(overdue)
    page = do_drill(ming, opened)
    assert "1 of 2 done" in text(page)
    assert "Finish it first" not in text(page)
    page = answer(ming, press(ming, *form_of(page, "Next drill")), right=False)
    assert "You have done all the drills" in text(page)
    page = answer(ming, press(ming, *form_of(page, "Next drill")), right=True)
    assert "You have done all the drills" not in text(page)
    assert marks(teacher, tigers) == [["Not started", "1 of 2 right"], ["Not started"] * 2]
    do_drill(ming, overdue), do_drill(ming, overdue), do_drill(ming, overdue)
    assert marks(teacher, tigers)[0] == ["2 of 2 right (late)", "1 of 2 right"]


def test_an_assignment_deals_no_mistakes_and_one_repeated_elsewhere_does_not_count(teacher, tigers, ming):
    assignment = assign(teacher, tigers, "drills", count=3)
    page = do_drill(ming, assignment, right=False)
    let_mistakes_fall_due()
    second = press(ming, *form_of(page, "Next drill"))
    assert second.kind == "mixed"
    answer(ming, second, right=False)
    repeat = start_drill(ming, "bulls", mistakes="on")
    assert "does not count" in text(ming.get(at(repeat)))
    answer(ming, repeat, right=True)
    assert marks(teacher, tigers)[0] == ["2 of 3 done"]
    do_drill(ming, assignment)
    assert marks(teacher, tigers)[0] == ["1 of 3 right"]


@pytest.mark.parametrize("fields", [{}, {"pattern": "1-1"}])
def test_a_drill_begun_before_does_not_count_and_leads_on_to_the_assignment(teacher, tigers, ming, fields):
    assignment = assign(teacher, tigers, "drills", "mines", count=1)
    earlier = start_drill(ming, "mines", **fields)
    shown = text(ming.post(at(assignment, "play/"), follow=True))
    assert "does not count" in shown
    assert "Finish it first" in shown
    page = answer(ming, earlier, right=True)
    assert marks(teacher, tigers)[0] == ["0 of 1 done"]
    answer(ming, press(ming, *form_of(page, "Next drill")), right=True)
    assert marks(teacher, tigers)[0] == ["1 of 1 right"]


def test_mixed_drills_count_once_it_is_opened_but_no_chosen_pattern_or_other_game(teacher, tigers, ming):
    assignment = assign(teacher, tigers, "drills", "mines", count=5)
    do_drill(ming, assignment)
    for game_key, fields in (("mines", {"pattern": "1-1"}), ("bulls", {}), ("mines", {})):
        answer(ming, start_drill(ming, game_key, **fields), right=True)
    assert marks(teacher, tigers)[0] == ["2 of 5 done"]


def test_an_open_drill_stays_with_its_assignment_and_counts_once(teacher, tigers, ming):
    first, second = (assign(teacher, tigers, "drills", count=2) for _ in range(2))
    drill = press(ming, at(first, "play/"))
    assert press(ming, at(first, "play/")) == press(ming, at(second, "play/")) == drill
    answer(ming, drill, right=True)
    page = answer(ming, drill, right=True)
    assert marks(teacher, tigers)[0] == ["1 of 2 done", "0 of 2 done"]
    assert form_of(page, "Next drill")[0] == at(second, "play/")


@pytest.mark.parametrize("ending", ["leave", "delete", "archive"])
def test_drills_go_on_as_usual_once_the_assignment_is_out_of_reach(teacher, tigers, ada, ending):
    assignment = assign(teacher, tigers, "drills", count=3, title="Homework")
    drill = press(join(teacher, tigers, ada), at(assignment, "play/"))
    browser, url = {
        "leave": (ada, at(tigers, "leave/")),
        "delete": (teacher, at(assignment, "delete/")),
        "archive": (teacher, at(tigers, "end/archive/")),
    }[ending]
    browser.post(url)
    page = answer(ada, drill, right=True)
    assert "Homework" not in text(page)
    assert form_of(page, "Next drill")[0] == "/drills/bulls/"


def test_drills_on_one_pattern_take_only_that_pattern(teacher, tigers, ming):
    assignment = assign(teacher, tigers, "drills", "mines", count=3, pattern="1-1")
    assert str(assignment) == "Minesweeper · 3 drills · The 1-1 pattern"
    second = press(ming, *form_of(do_drill(ming, assignment), "Next drill"))
    assert second.pattern == "1-1"
    answer(ming, second, right=True)
    for fields in ({"pattern": "1-2"}, {}):
        answer(ming, start_drill(ming, "mines", **fields), right=True)
    assert marks(teacher, tigers)[0] == ["2 of 3 done"]
    assert teacher.post(at(tigers, "assign/"), {"kind": "drills", "count": 3, "pattern": "1-1"}).status_code == 400


def test_one_click_sets_drills_on_a_pattern_that_the_class_misses(teacher, tigers, ming):
    answer(ming, start_drill(ming, "mines", pattern="1-2"), right=False)
    teacher.post(*form_of(teacher.get(at(tigers, "patterns/")), "Set 10 drills, due in a week"))
    assert tigers.assignments.values_list("game_key", "pattern", "count").get() == ("mines", "1-2", 10)
    assert "Set 10 drills" not in text(teacher.get(at(tigers, "patterns/")))
