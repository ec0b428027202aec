"""Running a class through the site's own routes."""

import csv
from datetime import timedelta

from django.utils import timezone

from classes.models import Assignment, SchoolClass
from games.models import GameSession
from tests.support import Browser, alert
from tests.training.support import answer
from training.models import Attempt

OWN_CODE = {"level": "custom", "length": 4, "max_guesses": 10, "leading_zero": "on", "secret": "9071"}


def make_class(teacher, pupils="Li Ming\nMia Chen", name="Tigers"):
    return teacher.reach(SchoolClass, "/classes/new/", {"name": name, "pupils": pupils})


def at(thing, part=""):
    return thing.get_absolute_url() + part


def pupils_of(school_class):
    """A signed-in browser for each card."""
    browsers = []
    for pupil in school_class.pupils.exclude(code=None):
        browser = Browser()
        response = browser.post("/classes/sign-in/", {"code": pupil.code})
        assert response.status_code == 302, alert(response)
        browser.player, browser.pupil = pupil.player, pupil
        browsers.append(browser)
    return browsers


def join(teacher, school_class, browser, **fields):
    response = teacher.post(at(school_class, "invite/"), {"username": browser.player.username, **fields})
    assert response.status_code == 302, alert(response)
    accepted = browser.post(at(school_class, "invitation/"), {"accept": browser.player.class_invitations.get().pk})
    assert accepted.status_code == 302, alert(accepted)
    browser.pupil = school_class.pupils.filter(player=browser.player).first()
    return browser


def assign(teacher, school_class, kind="puzzle", game="bulls", **fields):
    return teacher.reach(Assignment, at(school_class, "assign/"), {"kind": kind, "game": game, **fields})


def play(pupil, assignment):
    return pupil.reach(GameSession, at(assignment, "play/"))


def make_due(assignment):
    Assignment.objects.filter(pk=assignment.pk).update(due_at=timezone.now() - timedelta(milliseconds=1))


def marks(teacher, school_class):
    """Each pupil's marks, as the page shows them."""
    grid = teacher.get(at(school_class, "marks/")).context["grid"]
    return [[mark.text for mark in row.marks] for row in grid.rows]


def sheet(teacher, school_class, name="marks.csv", **query):
    return list(csv.reader(teacher.get(at(school_class, name), query).content.decode("utf-8-sig").splitlines()))


def scores(teacher, school_class):
    """Each pupil's scores and then their mean, as `scores.csv` has them."""
    return [row[1:] for row in sheet(teacher, school_class, "scores.csv")[1:]]


def is_signed_in(browser):
    return browser.get("/accounts/").status_code == 200


def do_drill(pupil, assignment, *, right=True):
    attempt = Attempt.objects.get(public_id=pupil.post(at(assignment, "play/")).url.split("/")[3])
    return answer(pupil, attempt, right=right)
