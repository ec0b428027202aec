"""Players' pages and leaderboards, empty and then filled, and keeping a guest's games."""

from tests.examples.example import LONG_NAME, get, post
from tests.support import Browser
from training.models import Learner
from training.rating import SETTLED_AFTER


def examples(clock):
    guest, ada, rival = Browser(), Browser.of("ada"), Browser.of(LONG_NAME)
    for path in ("/leaderboard/", "/players/", "/players/ada/", "/games/keep/"):
        yield get(ada, path)
    yield get(guest, "/players/", name="nobody")

    for player in (ada, rival, ada):
        player.win(player.start("bulls", "classic"))
    ada.lose(ada.start("bulls", "classic"))
    ada.win(ada.start("mines", "beginner"))
    ada.start("mines", "expert")
    theirs = rival.win(rival.start("bulls", "easy"))
    for path in ("/", "/players/ada/", f"/players/{LONG_NAME}/", theirs.get_absolute_url()):
        yield get(ada, path)
    yield get(ada, "/players/ada/", game="mines", sort="ioe", page=1)
    yield get(ada, "/players/ada/games.csv")
    yield get(ada, "/players/ada/games.json")
    yield get(ada, "/players/", name="w")
    yield get(ada, "/leaderboard/bulls/classic/")
    Learner.objects.create(player=ada.player, game_key="bulls", tries=SETTLED_AFTER)
    yield get(ada, "/leaderboard/bulls/drills/")
    yield get(ada, "/leaderboard/bulls/classic/", by="rate", period="week", page=1)
    yield get(ada, "/leaderboard/mines/beginner/", by="speed")

    game = guest.win(guest.start("bulls", "classic"))
    yield get(guest, game.get_absolute_url())
    yield post(guest, "/games/forget/", game=game.public_id)
    guest.force_login(ada.player)
    yield get(guest, "/games/keep/")
    yield post(guest, "/games/keep/", choosing="on", game=game.public_id)
