from datetime import timedelta

from django.test import override_settings
from django.utils import timezone

from rooms.models import Room
from tests.classes.support import assign, at, do_drill, join, make_class, play, pupils_of
from tests.examples.example import LONG_TITLE, get, post
from tests.rooms.support import act, game_of, solve
from tests.support import PASSWORD, Browser

PREVIEWED = {"upload": "Wm/rCg==", "shown": "0:cp1252", "encoding": "cp1252", "sheet": 0, "row": 0, "column-0": "name"}
PREVIEWED |= {"confirm": "on"}


def examples(clock):
    ada = Browser.of("ada")
    yield get(Browser(), "/classes/")
    yield get(ada, "/classes/")
    yield post(ada, "/classes/new/", name="班", pupils="ID,Name\n1,李明")
    yield post(ada, "/classes/new/", preview="on", pupils="ID,Name\n1,李明")
    yield post(ada, "/classes/new/preview/", name="班", **PREVIEWED)
    with override_settings(ANYONE_MAY_TEACH=False):
        yield post(Browser.of("mod", is_staff=True), "/classes/teachers/", username="ada")

    tigers = make_class(ada, f"Mia\nMia\n{LONG_TITLE}", LONG_TITLE)
    mia = pupils_of(tigers)[0]
    yield from _roster(ada, tigers, mia.pupil)
    yield from _assignments(ada, tigers, mia)
    yield from _units(ada, tigers)
    yield from _live_lesson(ada, tigers, mia, clock)
    for part in ("marks/", "marks.csv", "marks.xlsx", "patterns/", "leaderboard/", "leaderboard/bulls/drills/"):
        yield get(ada, at(tigers, part))
    yield get(ada, at(tigers, "scores.csv"), sort="mean")
    yield get(mia, at(tigers, "leaderboard/mines/beginner/"))
    yield get(ada, at(mia.pupil))
    yield get(ada, "/classes/")
    yield from _ending(ada, tigers, mia)


def _roster(ada, tigers, pupil):
    scanner = Browser()
    yield get(scanner, "/card/", code=pupil.code)
    yield get(scanner, scanner.get("/card/", {"code": pupil.code}).url)
    yield post(Browser(), "/classes/sign-in/", code=pupil.code)
    yield get(ada, at(tigers, "cards/"))
    yield get(ada, at(tigers, "cards.json"))
    yield post(ada, at(tigers, "cards/"), username=pupil.player.username)
    yield post(ada, at(tigers, "rename/"), name="Lions")
    yield post(ada, at(tigers, "pupils/"), **{f"name-{pupil.pk}": "Mia Chen"})
    yield post(ada, at(tigers, "pupils/add/"), pupils_file=("a.csv", "ID,Name\n1,李明".encode()))
    yield post(ada, at(tigers, "pupils/add/preview/"), remove=pupil.pk, **PREVIEWED)
    yield post(ada, at(pupil, "move/"), to=make_class(ada, "Bo", "Lions").public_id)
    yield post(ada, at(pupil, "remove/"))

    bo = Browser.of("bo")
    yield post(ada, at(tigers, "invite/"), username="bo", name="Bo Li")
    ada.post(at(tigers, "invite/"), {"username": "bo"})
    yield post(ada, at(tigers, "invite/withdraw/"), username="bo")
    yield post(bo, at(tigers, "invitation/"), accept=bo.player.class_invitations.get().pk)
    yield post(join(ada, tigers, bo), at(tigers, "leave/"))


def _assignments(ada, tigers, mia):
    yield post(ada, at(tigers, "assign/"), kind="puzzle", game="bulls", title="班", due_at="")
    for fields in ({"kind": "lesson", "lesson": "places"}, {"kind": "drills", "count": 2}):
        yield get(ada, at(tigers, "assign/"), **fields)
        yield post(ada, at(tigers, "assign/"), **fields)
        yield get(mia, at(assign(ada, tigers, **fields)))
    do_drill(mia, tigers.assignments.get(kind="drills"), right=False)

    lions = make_class(ada, name=LONG_TITLE.lower())
    soon = timezone.localdate() + timedelta(days=3)
    chosen = {"pupil": mia.pupil.pk, "class": lions.public_id, "opens_at": f"{soon}T08:00"}
    yield post(ada, at(tigers, "assign/"), kind="drills", game="mines", count=2, pattern="1-1", **chosen)
    drills = tigers.assignments.get(kind="drills")
    yield get(ada, at(drills))
    yield get(ada, at(drills, f"drills/{drills.drill_counts.get().pk}/"))

    puzzle = assign(ada, tigers, title=LONG_TITLE)
    yield post(mia, at(puzzle, "play/"))
    game = play(mia, puzzle)
    yield get(ada, at(game))
    yield get(mia, at(game))
    mia.win(game)
    yield get(mia, at(puzzle))
    yield get(ada, at(puzzle))
    yield post(ada, at(puzzle, "change/"), title="班", due_at="")
    yield post(ada, at(puzzle, "again/"), pupil=mia.pupil.pk)
    yield post(ada, at(puzzle, "reveal/"))
    yield post(ada, at(puzzle, "delete/"))


def _units(ada, tigers):
    start = timezone.localdate() + timedelta(days=3)
    holiday = {"holiday_on": str(start + timedelta(weeks=1)), "holiday_weeks": 1}
    first_week = {"unit": "bulls", "starts_on": str(start), "skip": [f"week-{number}" for number in range(2, 7)]}
    yield get(ada, at(tigers, "units/"), unit=tigers.public_id)
    yield post(ada, at(tigers, "units/"), unit="bulls", starts_on=str(start), skip="week-2", **holiday)
    ada.post(at(tigers, "units/"), first_week)
    yield get(ada, at(tigers, "assignments/"))
    yield post(ada, at(tigers, "assignments/holiday/"), **holiday | {"holiday_on": str(start)})
    yield post(ada, at(tigers, "assignments/delete/"), assignment=tigers.assignments.last().public_id)


def _live_lesson(ada, tigers, mia, clock):
    yield post(ada, at(tigers, "live/"), game="bulls")
    room = Room.objects.get(code=ada.post(at(tigers, "live/")).url.split("/")[2])
    yield get(mia, "/")
    yield get(mia, at(tigers))
    yield get(ada, at(tigers))
    act(mia, room, "join")
    clock.start(ada, room)
    yield get(ada, at(room))
    yield get(ada, at(tigers, f"live/{room.code}/"))
    solve(mia, game_of(mia, room))
    yield post(ada, at(tigers, f"live/{room.code}/end/"))
    yield post(ada, at(tigers, f"live/{room.code}/mark/"))
    ada.post(at(tigers, f"live/{room.code}/mark/"))
    yield get(ada, at(tigers.assignments.get(kind="live")))


def _ending(ada, tigers, mia):
    yield get(ada, at(tigers, "end/"))
    yield post(ada, at(tigers, "end/let-keep/"), pupil=mia.pupil.pk, allow="on")
    ada.post(at(tigers, "end/let-keep/"), {"allow": "on"})
    yield post(mia, "/classes/keep/", username="mia", password1=PASSWORD, password2=PASSWORD)
    yield post(ada, at(tigers, "end/archive/"))
    ada.post(at(tigers, "end/archive/"))
    yield get(ada, at(tigers))
    yield post(ada, at(tigers, "delete/"), name=tigers.name)
