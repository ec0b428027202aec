"""Setting a unit, moving it past a holiday, and using a class's assignments again."""

from datetime import date, timedelta

import pytest
import time_machine
from django.utils import timezone, translation

from classes.models import Assignment, Kind
from classes.schedule import next_weekday, of_unit
from tests.classes.support import OWN_CODE, assign, at, make_class, make_due, play
from tests.support import alert, text
from training.registry import TRAINERS, UNITS

WEEK = timedelta(weeks=1)


@pytest.fixture
def monday():
    return next_weekday(0) + WEEK


def set_unit(teacher, school_class, starts_on, unit="bulls", **fields):
    return teacher.post(at(school_class, "units/"), {"unit": unit, "starts_on": starts_on, **fields})


def weeks_of(school_class, start):
    """For each of the unit's weeks, how many weeks after `start` it opens."""
    openings = school_class.assignments.values_list("week", "opens_at")
    return {week: (timezone.localdate(opens_at) - start) / WEEK for week, opens_at in openings}


@pytest.mark.parametrize("game_key", UNITS)
def test_every_part_of_a_unit_is_something_that_its_game_has(game_key):
    for week in of_unit(game_key):
        for _key, each, _kept in week.items:
            assert each.lesson or each.kind != Kind.LESSON
            assert each.pattern in ("", *TRAINERS[game_key].patterns)
            assert each.kind != Kind.PUZZLE or each.level_info.ranked


@pytest.mark.parametrize("game_key", ["bulls", "mines"])
def test_a_supplied_unit_drills_a_pattern_only_after_its_lesson_and_has_chinese_notes(game_key):
    taught = set()
    for week in of_unit(game_key):
        for _key, each, _kept in week.items:
            taught |= set(each.lesson.patterns if each.lesson else ())
            assert not each.pattern or each.pattern in taught
    with translation.override("zh-hans"):
        assert not any(str(note).isascii() for week in UNITS[game_key] for note in week[:4])


@pytest.mark.parametrize("game_key", UNITS)
def test_one_form_sets_it_for_several_classes_and_pupils_see_only_this_week(teacher, tigers, ming, game_key):
    lions, today = make_class(teacher, "Bo", "Lions"), timezone.localdate()
    assert set_unit(teacher, tigers, today, game_key, **{"class": lions.public_id}).url == at(tigers)
    unit = UNITS[game_key]
    for school_class in (tigers, lions):
        assert school_class.assignments.count() == sum(len(week.parts) for week in unit)
        assert weeks_of(school_class, today) == {number + 1: number for number in range(len(unit))}
    (attended,) = ming.get("/").context["overview"].attended
    assert [each.week for each, _mark in attended.to_do] == [1] * len(unit[0].parts)
    assert str(unit[0].aim) in text(teacher.get(at(tigers)))
    assert str(unit[0].aim) not in text(ming.get(at(tigers)))
    Assignment.objects.update(opens_at=None)
    assert not play(ming, tigers.assignments.filter(kind="puzzle").first()).over


def test_looking_through_it_shows_notes_and_dates_and_sets_nothing(teacher, tigers, monday):
    choices = {"holiday_on": monday + WEEK, "holiday_weeks": 2, "skip": "1-2"}
    page = set_unit(teacher, tigers, monday, preview="on", **choices)
    assert all(str(week.mistakes) in text(page) for week in UNITS["bulls"])
    assert (str(monday + 3 * WEEK) in text(page), str(monday + WEEK) in text(page)) == (True, False)
    assert not Assignment.objects.exists()
    set_unit(teacher, tigers, monday, **choices)
    assert weeks_of(tigers, monday) == {1: 0, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7}
    assert not tigers.assignments.filter(lesson_slug="ruling-out").exists()


def test_later_weeks_move_up_when_one_is_left_out(teacher, tigers, monday):
    set_unit(teacher, tigers, monday, skip=["week-1", "week-4"])
    assert weeks_of(tigers, monday) == {2: 0, 3: 1, 5: 2, 6: 3}


def test_sending_it_again_sets_nothing_twice(teacher, tigers, monday):
    set_unit(teacher, tigers, monday, "mines")
    count = tigers.assignments.count()
    set_unit(teacher, tigers, monday, "mines")
    assert "not been set again" in text(teacher.get(at(tigers)))
    assert tigers.assignments.count() == count


def test_setting_it_from_another_date_asks_first_and_can_move_it(teacher, tigers, monday):
    lions = make_class(teacher, "Bo", "Lions")
    set_unit(teacher, tigers, monday)
    first, both = set(tigers.assignments.all()), {"class": tigers.public_id}
    asked = set_unit(teacher, lions, monday + WEEK, **both)
    assert "“Tigers” has some of this work on other dates" in alert(asked)
    assert ('name="again" value="move"' in asked.text, Assignment.objects.count()) == (True, len(first))
    for _ in range(2):
        set_unit(teacher, lions, monday + WEEK, again="move", **both)
    assert set(tigers.assignments.all()) == first
    assert weeks_of(tigers, monday) == weeks_of(lions, monday) == {week: week for week in range(1, 7)}
    assert set_unit(teacher, lions, monday, tigers.public_id).status_code == 400
    set_unit(teacher, tigers, monday, again="add")
    assert tigers.assignments.count() == 2 * len(first)


def test_moving_a_unit_leaves_open_what_is_open_and_leaves_alone_what_is_due(teacher, tigers, monday):
    set_unit(teacher, tigers, timezone.localdate())
    due, still_open, *_rest = tigers.assignments.filter(week=1)
    make_due(due)
    set_unit(teacher, tigers, monday, again="move")
    due.refresh_from_db(), still_open.refresh_from_db()
    assert (due.is_due, still_open.is_open) == (True, True)
    assert timezone.localdate(still_open.due_at) == monday + timedelta(days=6)


def test_a_unit_that_cannot_be_set_says_why(teacher, tigers, ada, monday):
    others = make_class(ada)
    assign(ada, others)
    assert "overdue already" in alert(set_unit(teacher, tigers, monday - 3 * WEEK))
    assert "next five" in alert(set_unit(teacher, tigers, "9999-12-31"))
    assert "nothing to set" in alert(set_unit(teacher, tigers, monday, skip=[f"week-{n}" for n in range(1, 7)]))
    assert "no such unit" in text(set_unit(teacher, tigers, monday, others.public_id))
    teacher.post(at(tigers, "end/archive/"))
    assert "archived" in alert(set_unit(teacher, tigers, monday))
    assert not tigers.assignments.exists()


def test_a_holiday_moves_what_is_set_once_and_a_longer_one_only_the_rest(teacher, tigers, monday):
    lions = make_class(teacher, "Bo", "Lions")
    set_unit(teacher, tigers, monday, **{"class": lions.public_id})
    holiday = {"holiday_on": monday + 2 * WEEK, "holiday_weeks": 1}
    for _ in range(2):
        teacher.post(at(tigers, "assignments/holiday/"), holiday | {"class": lions.public_id})
    teacher.post(at(tigers, "assignments/holiday/"), holiday | {"holiday_weeks": 2})
    assert weeks_of(lions, monday) == {1: 0, 2: 1, 3: 3, 4: 4, 5: 5, 6: 6}
    assert weeks_of(tigers, monday) == {1: 0, 2: 1, 3: 4, 4: 5, 5: 6, 6: 7}
    assert "2 weeks with no new work" in text(teacher.get(at(tigers, "assignments/")))


def test_what_is_open_stays_open_over_a_holiday_and_is_due_after_it(teacher, tigers):
    today = timezone.localdate()
    set_unit(teacher, tigers, today)
    teacher.post(at(tigers, "assignments/holiday/"), {"holiday_on": today, "holiday_weeks": 1})
    first = tigers.assignments.filter(week=1).first()
    assert (first.is_open, timezone.localdate(first.due_at)) == (True, today + timedelta(days=13))
    assert weeks_of(tigers, today)[2] == 2


@time_machine.travel("2030-03-01")
def test_the_hours_stay_when_summer_time_begins(teacher, tigers, settings):
    teacher.force_login(teacher.player)
    settings.TIME_ZONE = "Europe/London"
    set_unit(teacher, tigers, date(2030, 3, 4))
    teacher.post(at(tigers, "assignments/holiday/"), {"holiday_on": date(2030, 3, 18), "holiday_weeks": 2})
    times = tigers.assignments.values_list("opens_at", "due_at")
    assert {f"{timezone.localtime(time):%a %H:%M}" for pair in times for time in pair} == {"Mon 00:00", "Sun 23:59"}


def test_only_what_has_not_opened_is_deleted_from_the_list(teacher, tigers):
    set_unit(teacher, tigers, timezone.localdate())
    ticked = tigers.assignments.filter(week__in=[1, 2]).values_list("public_id", flat=True)
    page = teacher.post(at(tigers, "assignments/delete/"), {"assignment": list(ticked)}, follow=True)
    assert "has opened meanwhile" in text(page)
    assert set(tigers.assignments.values_list("week", flat=True)) == {1, 3, 4, 5, 6}


def test_a_parallel_class_gets_the_same_dates(teacher, tigers, monday):
    set_unit(teacher, tigers, monday, holiday_on=monday + WEEK)
    lions = make_class(teacher, "Bo", "Lions")
    offered = teacher.get(at(lions, "units/"), {"unit": tigers.public_id}).context["form"]["starts_on"].value()
    set_unit(teacher, lions, offered, tigers.public_id)
    assert weeks_of(lions, monday) == weeks_of(tigers, monday) == {1: 0, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6}


def test_an_archived_class_gives_next_year_its_work_but_not_its_marks_or_holiday(teacher, tigers, ming):
    today = timezone.localdate()
    own = assign(teacher, tigers, title="Mine", **OWN_CODE)
    assign(teacher, tigers, title="Only for Ming", pupil=ming.pupil.pk)
    assign(teacher, tigers, "drills", "mines", count=4, pattern="1-2", opens_at=f"{today + 3 * WEEK}T08:00")
    ming.win(play(ming, own))
    teacher.post(at(own, "reveal/"))
    teacher.post(at(tigers, "end/archive/"))
    lions, next_year = make_class(teacher, "Bo", "Lions"), today + 52 * WEEK
    set_unit(teacher, lions, next_year, tigers.public_id, skip="week-2")
    puzzle, drills = lions.assignments.order_by("pk")
    assert (puzzle.title, puzzle.shared_spec, puzzle.revealed) == ("Mine", own.shared_spec, False)
    assert not puzzle.entries.exists()
    assert timezone.localdate(puzzle.opens_at) == next_year
    assert (drills.count, drills.pattern, timezone.localdate(drills.opens_at)) == (4, "1-2", next_year + WEEK)
