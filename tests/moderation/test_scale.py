"""What keeps the admin quick on a large site: a fixed number of queries, and none that reads a whole table."""

import pytest
from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from moderation.admin.base import page_url
from tests.moderation.support import (
    CHALLENGES,
    GAMES,
    LOG,
    PLAYERS,
    QUEUE,
    action_url,
    classic_win,
    do,
    held_win,
    report_name,
    report_result,
)
from tests.support import Browser

# Four of each page's queries are for the sign-in and its permissions, and one counts the queue.
MOST_QUERIES = {
    "/admin/": 5,
    QUEUE: 10,
    PLAYERS: 6,
    f"{PLAYERS}?q=p": 7,
    f"{PLAYERS}?role=banned": 6,
    f"{PLAYERS}?role=staff": 6,
    GAMES: 7,
    f"{GAMES}?q=ada": 8,
    CHALLENGES: 7,
    f"{CHALLENGES}?q=ada": 8,
    LOG: 10,
}


def queries(browser, url):
    ContentType.objects.get_for_models(*apps.get_models())  # a process reads these once, and an earlier test may have
    with CaptureQueriesContext(connection) as captured:
        assert browser.get(url).status_code == 200
    return [query["sql"] for query in captured if "SAVEPOINT" not in query["sql"]]


@pytest.fixture
def busy_site(mod, ada):
    for number in range(4):
        browser = Browser.of(f"p{number}")
        report_result(browser, classic_win(ada))
        report_name(ada, browser.player)
        held_win(browser)
        ada.challenge("bulls", "classic")
        browser.challenge("bulls", "classic")
        do(mod, "ban", browser.player)


def test_no_list_queries_by_the_row_or_counts(mod, busy_site):
    for url, most in MOST_QUERIES.items():
        made = queries(mod, url)
        assert len(made) <= most, url
        assert not any("COUNT(" in sql for sql in made), url


def test_a_players_page_and_its_deletion_page_cost_the_same_with_games_as_without(mod, ada):
    urls = page_url(ada.player), action_url(ada.player, "delete")
    without = [queries(mod, url) for url in urls]
    classic_win(ada)
    for url, made in zip(urls, without, strict=True):
        assert len(queries(mod, url)) == len(made) <= 9


def test_a_games_page_does_not_query_by_the_move(mod, ada):
    assert len(queries(mod, page_url(held_win(ada)))) <= 10


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Postgres rightly scans a table this small")
@pytest.mark.parametrize("url", [url for url in MOST_QUERIES if "?" in url])
def test_every_search_and_filter_runs_on_an_index(mod, ada, url):
    with connection.cursor() as cursor:
        steps = [row[3] for sql in queries(mod, url) for row in cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()]
    partial = ("player_banned", "player_staff")
    assert [step for step in steps if step.startswith("SCAN") and not step.endswith(partial)] == []


def test_a_long_list_is_paged_without_gaps(mod):
    User.objects.bulk_create(User(username=f"p{n:02}", username_key=f"p{n:02}") for n in range(60))
    first = mod.get(PLAYERS, {"q": "p"}).context["cl"]
    second = mod.get(PLAYERS + first.next_url).context["cl"]
    assert [player.username for player in first.result_list + second.result_list] == [f"p{n:02}" for n in range(60)]
    assert (first.previous_url, second.previous_url, second.next_url) == ("", "?p=1&q=p", "")
