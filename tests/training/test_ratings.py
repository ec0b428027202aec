from random import Random

import pytest
from django.contrib.auth.models import Group
from django.db import connection

from accounts.models import User
from benchmarks.ratings import BLIND, rank_correlation, rated
from moderation.models import LogEntry
from tests.support import Browser, text
from tests.training.support import answer, start_drill
from training import rating
from training.models import Learner


def maker(luck):
    """Drills that miss the difficulty asked for about as far as the solvers' do."""
    return lambda rng, difficulty: (round(rng.gauss(difficulty, 100)), luck)


@pytest.mark.parametrize("luck", [0, 1 / 3])
def test_forty_drills_order_players_by_their_skill(luck):
    assert rank_correlation(maker(luck), 100, Random(1)) >= 0.9


def test_the_luckiest_of_many_blind_guessers_stays_below_a_middling_player():
    rng = Random(1)
    guessers = [rated(BLIND, maker(1 / 3), rng, rating.SETTLED_AFTER) for _ in range(200)]
    assert max(guessers) < 1500


def test_a_first_answer_at_ones_own_level_gains_or_costs_184_points():
    """By the Bradley-Terry update: (400² + 12²) / c / 2, where c² = 400² + 100² + 2 × 12² + 2 × 100²."""
    assert [rating.after(rating.Rating(800, 400), 800, right=right).points for right in (True, False)] == [984, 616]


def test_a_hard_drill_gains_more_and_costs_less_than_an_easy_one():
    start = rating.Rating(1200, 100)
    easy, hard = ([rating.after(start, level, right=right).points for right in (False, True)] for level in (800, 1600))
    assert easy[0] < hard[0] < 1200 < easy[1] < hard[1]
    assert rating.after(rating.Rating(rating.LOWEST, 400), 400, right=False).points == rating.LOWEST


def settled(name, points, **fields):
    player = User.objects.filter(username=name).first() or User.objects.create(username=name, **fields)
    return Learner.objects.create(player=player, game_key="bulls", rating=points, tries=rating.SETTLED_AFTER)


def listed(browser):
    table = browser.get("/leaderboard/bulls/drills/").context["table"]
    return [(place.rank, place.row.player.username) for place in table.places]


def test_the_leaderboard_lists_settled_ratings_of_public_players_in_order(guest):
    for name, points in [("low", 900), ("top", 1800), ("tied", 900)]:
        settled(name, points)
    settled("banned", 2000, is_active=False)
    settled("pupil", 2000, is_private=True)
    Learner.objects.filter(pk=settled("new", 2000).pk).update(tries=rating.SETTLED_AFTER - 1)
    Learner.objects.create(guest_key="g", game_key="bulls", rating=2000, tries=99)
    assert listed(guest) == [(1, "top"), (2, "low"), (2, "tied")]
    assert "/leaderboard/bulls/drills/" in guest.get("/leaderboard/").text


def test_a_rating_is_marked_and_unlisted_until_it_settles_and_has_a_chart(ada, bo):
    answer(ada, start_drill(ada, "bulls"), right=True)
    Learner.objects.update(tries=rating.SETTLED_AFTER - 1)
    assert "Drill rating" in text(bo.get("/players/ada/"))
    page = bo.get("/players/ada/?show=charts")
    assert "It settles after 1 more drill." in text(page)
    assert "Rating after each drill" in page.text
    assert listed(bo) == []
    answer(ada, start_drill(ada, "bulls"), right=True)
    assert "uncertain" not in ada.get("/drills/bulls/").text
    assert listed(bo) == [(1, "ada")]


@pytest.fixture
def moderator(db):
    browser = Browser.of("mod", is_staff=True)
    browser.player.groups.add(Group.objects.get(name="Moderators"))
    return browser


def test_a_moderator_takes_a_rating_off_and_puts_it_back(ada, bo, moderator):
    answer(ada, start_drill(ada, "bulls"), right=True)
    Learner.objects.update(tries=rating.SETTLED_AFTER)
    url = f"/admin/training/learner/{Learner.objects.get().pk}/"
    assert url in moderator.get("/admin/training/learner/?q=ADA").text
    assert "Take off the leaderboard" in text(moderator.get(f"{url}change/"))
    for _ in range(2):
        moderator.post(f"{url}take-off/", {"reason": "a solver"})
    answer(ada, start_drill(ada, "bulls"), right=True)
    assert listed(bo) == []
    assert "Drill rating" not in text(bo.get("/players/ada/")) + text(bo.get("/players/ada/?show=charts"))
    assert "A moderator took this rating off" in text(ada.get("/drills/bulls/"))
    moderator.post(f"{url}put-back/", {"reason": "it was not"})
    assert listed(bo) == [(1, "ada")]
    assert list(LogEntry.objects.order_by("pk").values_list("action", "player_name")) == [
        ("Rating taken off", "ada"),
        ("Rating put back", "ada"),
    ]


def test_nobody_rules_on_their_own_rating_and_players_on_none(ada, moderator):
    url = f"/admin/training/learner/{settled('mod', 1500).pk}/take-off/"
    assert moderator.post(url, {"reason": "mine"}).status_code == 403
    ada.post(url, {"reason": "theirs"})
    assert listed(ada) == [(1, "mod")]


def test_the_slow_import_of_the_rating_library_comes_before_the_transaction(guest, monkeypatch):
    depths, load_model = [], rating.load_model
    monkeypatch.setattr(rating, "load_model", lambda: depths.append(len(connection.atomic_blocks)) or load_model())
    answer(guest, start_drill(guest, "bulls"), right=True)
    assert depths[0] == len(connection.atomic_blocks)
