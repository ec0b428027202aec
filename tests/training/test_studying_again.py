"""Games that were studied under earlier verdicts."""

import json

import pytest

from tests.support import text
from tests.training.support import answer, guess_needlessly, miss_the_secret, start_drill
from training.insights import services
from training.insights.patterns import missed_patterns
from training.models import Mistake, StudiedGame
from training.solver_results import STUDY_VERSION

INSIGHTS = "/players/ada/?show=insights"


def outdate():
    assert StudiedGame.objects.update(version=STUDY_VERSION - 1, moves=77, mistakes=7, ending="luck")


def download(browser):
    return json.loads(browser.get("/players/ada/games.json").getvalue())


@pytest.mark.parametrize("blunder", [guess_needlessly, miss_the_secret])
def test_an_outdated_study_is_hidden_and_then_comes_back_with_its_progress(ada, blunder):
    game = blunder(ada)
    answer(ada, start_drill(ada, game.game_key), right=True)
    before, rows = download(ada), list(Mistake.objects.order_by("pk").values())
    assert 1 in [each["streak"] for each in before["mistakes"]]

    outdate()
    page = text(ada.get(INSIGHTS))
    assert ("1 game has not been studied yet" in page, "Lost by" in page) == (True, False)
    assert missed_patterns([ada.player]) == []
    assert download(ada) == before | {"mistakes": [], "verdicts": []}

    ada.post("/insights/")
    assert (download(ada), list(Mistake.objects.order_by("pk").values())) == (before, rows)


def test_an_outdated_mistake_is_not_due(ada):
    guess_needlessly(ada)
    ada.post("/insights/")
    assert "Your mistakes (1)" in text(ada.get("/drills/mines/"))
    outdate()
    assert "Your mistakes" not in text(ada.get("/drills/mines/"))


def test_a_game_too_old_for_a_first_study_is_studied_again(ada, monkeypatch):
    for _ in range(2):
        guess_needlessly(ada)
    ada.post("/insights/")
    outdate()
    monkeypatch.setattr(services, "MAX_RECENT", 1)
    assert "Lost by a mistake 2" in text(ada.post("/insights/", follow=True))


def test_the_server_queues_outdated_studies_without_a_visit(ada, guest, monkeypatch):
    games = [guess_needlessly(browser) for browser in (ada, guest, ada, ada)]
    for game in games:
        services.study_game(game.pk)
    outdate()
    services.study_game(games[2].pk)
    added = []
    monkeypatch.setattr(services.STUDY_QUEUE, "add", added.extend)
    services.study_outdated_later()
    assert added == [games[index].pk for index in (0, 1, 3)]
