"""Reporting, and the moderators' pages."""

from accounts.models import User
from moderation.admin.base import page_url
from tests.examples.example import LONG_NAME, LONG_TITLE, get, post
from tests.moderation import support
from tests.rooms.support import act, open_room
from tests.support import PASSWORD, Browser
from tests.training.support import answer, start_drill

REASON = "W" * 300


def examples(clock):
    root = Browser.of("root", is_staff=True, is_superuser=True)
    ada, long = Browser.of("ada"), Browser.of(LONG_NAME)

    def action(name, row, **fields):
        return post(root, support.action_url(row, name), reason="why", **fields)

    board, code = support.held_win(long), support.classic_win(ada)
    yield post(long, f"/games/{code.public_id}/report/", reason="a bot")
    yield post(ada, f"/players/{LONG_NAME}/report/", reason="rude")

    challenge, room = long.challenge("bulls", "classic", title=LONG_TITLE), open_room(long)
    report = support.report_result(long, code, REASON)
    support.report_result(long, ada.win(ada.attempt(challenge)))
    support.report_name(ada, long.player)
    learner = start_drill(ada, "bulls").learner
    answer(ada, learner.attempts.get(), right=True)
    for path in ("", "login/", "password_change/", "jsi18n/", "games/", "games"):
        yield get(root, f"/admin/{path}")
    yield post(root, "/admin/logout/")
    for verdict in ("accept", "void"):
        yield post(root, f"{support.QUEUE}{report.pk}/{verdict}/")

    for name in ("ban", "appoint", "delete"):
        yield action(name, ada.player)
    yield action("rename", ada.player, username="cy")
    yield action("password", ada.player, password=PASSWORD, again=PASSWORD)
    yield action("accept", board)
    yield action("void", code)
    yield action("delete", code)
    yield action("clear", challenge)
    yield action("close", room)
    act(long, room, "name", name="W" * 60)
    yield action("clear", room)
    yield action("take-off", learner)

    for name, row in (("void", code), ("take-off", learner), ("appoint", ada.player), ("ban", long.player)):
        support.do(root, name, row, reason=REASON)
    guesser = Browser()
    for _ in range(10):
        guesser.post("/accounts/login/", {"username": "ada", "password": "wrong"})
    for name, row in (("restore", code), ("put-back", learner), ("dismiss", ada.player), ("unban", long.player)):
        yield action(name, row)
    yield action("unlock", User.objects.get(username="ada"))

    for path in (support.QUEUE, support.CHALLENGES, support.GAMES, support.LOG):
        yield get(root, path)
    yield get(root, support.PLAYERS, role="banned", p=1)
    yield get(root, support.GAMES, q="nothing")
    yield get(root, "/admin/rooms/room/", q=room.code)
    yield get(root, "/admin/training/learner/", q="ada")
    for row in (long.player, board, code, challenge, room, learner):
        yield get(root, page_url(row))
