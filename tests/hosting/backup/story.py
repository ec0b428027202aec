"""A small site with every kind of row. test_samples.py looks for this story in every sample, so only add to it."""

from datetime import UTC, datetime

import time_machine
from axes.models import AccessAttempt, AccessAttemptExpiration, AccessFailureLog, AccessLog
from django.contrib.auth.models import Group, Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from accounts.models import User
from classes.models import ApprovedTeacher
from games.models import GameSession
from moderation import log
from rooms.models import COUNTDOWN
from siteconfig.current import change_settings
from siteconfig.models import DailyBackup
from tests.classes.support import OWN_CODE, assign, at, do_drill, make_class, play, pupils_of
from tests.games.mines.files.replays.makers import evf, random_game
from tests.rooms.rivals.support import tap
from tests.rooms.support import act, game_of, join, open_room, reply, solve
from tests.support import Browser
from tests.training.support import answer, start_drill
from training.models import FlawlessWin

JOINED = datetime(2024, 2, 29, 23, 59, 59, 999_999, UTC)
ON_THE_SECOND = datetime(2024, 3, 1, tzinfo=UTC)
TITLE = 'Friday "club" \\N 俱乐部 🎲'
REASON = "A tab\there,\nand a second line"
DUEL_SECRET = "4865"
LAYOUT = "..*.\n....\n...."


def tell():
    ada = Browser.of("ada", email="ada@example.org", date_joined=JOINED)
    ming = Browser.of("小明", date_joined=ON_THE_SECOND)
    for _ in range(10):  # enough for a win rate and an average
        won = ada.win(ada.start("bulls", "classic"))
    ming.win(ming.start("mines", "beginner"))
    ming.click(ming.start("mines", layout=LAYOUT), "0,0")

    ming.post("/mines/replays/", {"replay_file": SimpleUploadedFile("a.evf", evf(random_game(1)))})

    challenge = ada.challenge("bulls", title=TITLE, length=4, max_guesses=10, leading_zero="on", secret="0123")
    ming.win(ming.attempt(challenge))
    ada.reach(GameSession, "/daily/mines/")

    guest = Browser()
    guest.move(guest.start("bulls", length=3, max_guesses=10, secret="987"), guess="978")
    guest.post("/accounts/login/", {"username": "ada", "password": "wrong"})
    ming.post(f"/games/{won.public_id}/report/", {"reason": REASON})
    ming.post("/games/keep/", {"csrfmiddlewaretoken": "t" * 64})  # which is remembered in case of a double click
    _race(ada, ming)
    _duel(ada, ming)
    _question(ada, ming)
    _beat_a_rival(ming)
    ming.post(f"/games/{won.public_id}/retry/", {"turn": 2})
    for learner in (ming, guest):
        learner.post("/learn/bulls/places/", {"position": 1, "guess": "312"})
    _teach(ada, ming)
    _moderate(ada.player)
    _train(ming)
    FlawlessWin.objects.create(game=won, best=False)
    _log_sign_ins()
    change_settings(name="Oak 学校", notice=REASON)
    DailyBackup.objects.create(name="daily-2024-03-01-000000.backup", place="elsewhere:/backups")


def _race(host, player):
    room = open_room(host, game="mines")
    act(player, room, "join"), join(room, "李 明")
    act(host, room, "start"), act(host, room, "end")
    act(host, room, "name", name=TITLE)


def _duel(host, rival):
    """Left in the middle of its round."""
    room = open_room(host, "duel")
    act(rival, room, "join")
    act(host, room, "ready", secret=DUEL_SECRET), act(rival, room, "ready")
    with time_machine.travel(timezone.now() + COUNTDOWN):
        rival.move(game_of(rival, room), guess="4856")


def _question(host, player):
    """Left while the host has still to answer."""
    room = open_room(host, "questions")
    act(player, room, "join"), act(host, room, "start")
    with time_machine.travel(timezone.now() + COUNTDOWN):
        reply(player, room, right=True)


def _beat_a_rival(player):
    room = tap(player, rival="easy", level="easy")
    with time_machine.travel(timezone.now() + COUNTDOWN):
        solve(player, game_of(player, room))
        player.get(room.get_absolute_url())


def _train(browser):
    browser.get("/learn/")
    browser.post("/insights/")
    answer(browser, start_drill(browser, "bulls"), right=False)
    start_drill(browser, "mines")


def _teach(teacher, colleague):
    school_class = make_class(teacher, "ID,Name\n0012,Zoë 李", TITLE)
    (pupil,) = pupils_of(school_class)
    teacher.post(at(school_class, "invite/"), {"username": colleague.player.username, "to_teach": "on"})
    puzzle = assign(teacher, school_class, **OWN_CODE)
    pupil.win(play(pupil, puzzle))
    teacher.post(at(puzzle, "again/"), {"pupil": pupil.pupil.pk})
    do_drill(pupil, assign(teacher, school_class, "drills", count=1))
    teacher.post(at(school_class, "live/"))
    ApprovedTeacher.objects.create(player=teacher.player)

    last_year, next_year = make_class(teacher, "Noor\nIda", "Last year"), make_class(teacher, "Kai", "Next year")
    pupil, mover = pupils_of(last_year)
    puzzle = assign(teacher, last_year, **OWN_CODE)
    pupil.win(play(pupil, puzzle)), mover.win(play(mover, puzzle))
    teacher.post(at(mover.pupil, "move/"), {"to": next_year.public_id})
    teacher.post(at(last_year, "end/archive/"))
    for_her_alone = assign(teacher, next_year, pupil=next_year.pupils.get(name="Ida").pk, **OWN_CODE)
    mover.move(play(mover, for_her_alone), guess="1234")


def _moderate(player):
    root = User.objects.create_superuser("root")
    teachers = Group.objects.create(name="Teachers")
    teachers.permissions.add(Permission.objects.get(codename="view_report"))
    player.groups.add(teachers)
    player.user_permissions.add(Permission.objects.get(codename="view_challenge"))
    log.record(moderator=root, subject=player, action="Made a teacher")
    player.former_names.create(key="adelaide")


def _log_sign_ins():
    """The lockout has tables that the site's settings leave empty."""
    AccessAttemptExpiration.objects.get_or_create(access_attempt=AccessAttempt.objects.get(), expires_at=JOINED)
    AccessFailureLog.objects.create(username="ada", ip_address="2001:db8::1")
    AccessLog.objects.create(username="ada", ip_address=None)
