from games.models import GameSession
from moderation.admin.base import page_url
from moderation.models import LogEntry, Report
from tests.support import Browser

QUEUE = "/admin/moderation/report/"
PLAYERS = "/admin/accounts/user/"
GAMES = "/admin/games/gamesession/"
CHALLENGES = "/admin/challenges/challenge/"
LOG = "/admin/moderation/logentry/"


def action_url(row, name):
    return page_url(row).removesuffix("change/") + f"{name}/"


def do(browser, name, row, **fields):
    return browser.post(action_url(row, name), {"reason": "a good reason", **fields})


def offered(browser, row):
    return [action.name for action, _ in browser.get(page_url(row)).context["actions"]]


def listed(browser, url, **query):
    return browser.get(url, query).context["cl"].result_list


def last_logged():
    entry = LogEntry.objects.latest("pk")
    return entry.moderator_name, str(entry)


def on_leaderboard(name, board="bulls/classic"):
    return f'href="/players/{name}/"' in Browser().get(f"/leaderboard/{board}/").text


def classic_win(browser, guesses=5):
    return browser.win(browser.start("bulls", "classic"), guesses)


def held_win(browser):
    return browser.win(browser.start("mines", "expert"), seconds=0)


def held():
    return list(GameSession.objects.filter(ruling="held").order_by("pk"))


def report_result(browser, game, reason="looks like a bot"):
    browser.post(f"/games/{game.public_id}/report/", {"reason": reason})
    return Report.objects.latest("pk")


def report_name(browser, player, reason="rude"):
    browser.post(f"/players/{player.username}/report/", {"reason": reason})
    return Report.objects.latest("pk")


def settle(browser, report, verdict):
    return browser.post(f"{QUEUE}{report.pk}/{verdict}/", follow=True)
