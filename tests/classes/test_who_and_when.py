"""Assignments that open later, or go to several classes or to chosen pupils."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classes.models import MOST_ASSIGNMENTS, Assignment
from tests.classes.support import OWN_CODE, assign, at, make_class, make_due, marks, play, pupils_of, scores
from tests.support import alert, text


def in_days(days):
    return f"{timezone.localdate() + timedelta(days)}T08:00"


def everything_shown_to(pupil, school_class):
    pages = [pupil.get(url).text for url in ("/", "/classes/", at(school_class))]
    return " ".join([*pages, b"".join(pupil.get(at(pupil.player, "games.json"))).decode()])


@pytest.mark.parametrize("work", [OWN_CODE, {"kind": "drills", "count": 2}, {"kind": "lesson", "lesson": "places"}])
def test_until_it_opens_a_pupil_sees_nothing_of_it(teacher, tigers, ming, work):
    assignment = assign(teacher, tigers, title="Surprise", opens_at=in_days(10), **work)
    assert timezone.localdate(assignment.due_at) == timezone.localdate() + timedelta(17)
    teacher.post(at(assignment, "reveal/"))
    assert ming.get(at(assignment)).status_code == ming.post(at(assignment, "play/")).status_code == 404
    assert not any(word in everything_shown_to(ming, tigers) for word in ("Surprise", assignment.public_id))
    assert (marks(teacher, tigers)[0], scores(teacher, tigers)[0]) == (["Not open yet"], ["", ""])
    assert "1 assignment opens later" in text(teacher.get(at(tigers)))

    Assignment.objects.update(opens_at=timezone.now())
    assert "Surprise" in text(ming.get("/"))
    assert ming.post(at(assignment, "play/")).status_code == 302


def test_the_opening_can_be_changed_until_it_has_come(teacher, tigers):
    assignment = assign(teacher, tigers, opens_at=in_days(2))
    change = at(assignment, "change/")
    teacher.post(change, {"title": "Only the title"})
    assert Assignment.objects.get().opens_at == assignment.opens_at
    assert "after it opens" in alert(teacher.post(change, {"opens_at": in_days(20)}))
    teacher.post(change, {"opens_at": ""})
    assert Assignment.objects.get().is_open
    assert "opens_at" not in teacher.get(change).text
    assert "opened already" in alert(teacher.post(change, {"opens_at": in_days(3)}))


def test_for_those_not_chosen_it_is_not_missing_work(teacher, tigers, ming, mia):
    assignment = assign(teacher, tigers, title="Extra", pupil=[mia.pupil.pk])
    make_due(assignment)
    assert ming.get(at(assignment)).status_code == ming.post(at(assignment, "play/")).status_code == 404
    assert "Extra" not in everything_shown_to(ming, tigers)
    assert "Extra" in text(mia.get("/"))
    assert marks(teacher, tigers) == [["Not set"], ["Not started"]]
    assert scores(teacher, tigers) == [["", ""], ["0", "0.0"]]
    assert all("0 of 1 finished" in text(teacher.get(at(page))) for page in (tigers, assignment))


def test_it_does_not_pass_to_the_others_when_its_last_chosen_pupil_goes(teacher, tigers, mia):
    assign(teacher, tigers, pupil=[mia.pupil.pk])
    teacher.post(at(mia.pupil, "remove/"))
    assert marks(teacher, tigers) == [["Not set"]]


def test_each_ticked_class_gets_its_own_copy(teacher, tigers, ming):
    lions, bears = make_class(teacher, "Bo\nAl", "Lions"), make_class(teacher, "Cy", "Bears")
    ticked = {"class": [tigers.public_id, lions.public_id, lions.public_id], "pupil": [ming.pupil.pk]}
    assign(teacher, tigers, **OWN_CODE, **ticked)
    assert [each.assignments.count() for each in (tigers, lions, bears)] == [1, 1, 0]
    assert play(pupils_of(lions)[1], lions.assignments.get()).code.secret == "9071"


def test_nothing_is_set_if_one_class_or_pupil_cannot_have_it(teacher, tigers, ada):
    full, strangers = make_class(teacher, "Bo", "Full"), make_class(ada)
    drills = {"school_class": full, "kind": "drills", "game_key": "bulls", "count": 1, "due_at": timezone.now()}
    Assignment.objects.bulk_create(Assignment(**drills) for _ in range(MOST_ASSIGNMENTS))
    for fields in ({"class": full.public_id}, {"class": strangers.public_id}, {"pupil": strangers.pupils.first().pk}):
        assert teacher.post(at(tigers, "assign/"), fields).status_code == 400
    assert Assignment.objects.count() == MOST_ASSIGNMENTS


def test_the_home_page_leads_with_what_is_due_first(teacher, tigers, ming):
    make_due(assign(teacher, tigers))
    assign(teacher, tigers, due_at=in_days(5))
    soonest = assign(teacher, tigers, due_at=in_days(2))
    assert f'class="button primary" href="{at(soonest)}"' in ming.get("/").text


def test_what_had_not_opened_when_the_class_was_archived_never_opens(teacher, tigers, ming):
    assignment = assign(teacher, tigers, opens_at=in_days(10), **OWN_CODE)
    teacher.post(at(tigers, "end/archive/"))
    Assignment.objects.update(opens_at=timezone.now())
    assert ming.get(at(assignment)).status_code == 404
    assert "Not open yet" in text(teacher.get(at(assignment)))
