import csv
import json
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from tests.support import Browser, text


@pytest.fixture
def history(ada, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    hinted = ada.start("bulls", "classic")
    ada.act(hinted, "hint")
    games = [
        ada.win(hinted, guesses=2),
        ada.win(ada.start("bulls", "classic"), guesses=4),
        ada.lose(ada.start("bulls", "classic")),
        ada.win(ada.start("bulls", length=2, max_guesses=8), guesses=3),
        ada.win(ada.start("mines", rows=12, cols=12, mines=40), seconds=30),
    ]
    for order, game in enumerate(games):  # time stood still, and history goes by when they ended
        ada.player.games.filter(pk=game.pk).update(ended_at=game.ended_at + timedelta(seconds=order))
    return games


def test_anyone_sees_figures_for_each_level_with_a_hinted_win_as_a_loss(guest, history):
    page = text(guest.get("/players/ada/"))
    assert "Classic 1 with a hint, 1 of them solved 3 33.3% 4 8.67" in page
    assert "Custom digits: 2, guesses: 8 · no 0 first 1 100% 3 3.00" in page
    assert "Custom 12×12, 40 mines 1 100% 30.000 s" in page
    assert "2 guesses: 0 3 guesses: 0 4 guesses: 1" in text(guest.get("/players/ada/?show=charts"))


def test_practice_at_a_known_answer_stands_apart_from_the_level(ada):
    challenge = ada.challenge("bulls", "classic")
    ada.post(f"/challenges/{challenge.public_id}/close/")
    ada.win(ada.attempt(challenge), guesses=1)
    ada.win(ada.start("bulls", "classic"), guesses=6)
    assert "Classic 1 100% 6 6.00 Classic practice 1 100% 1 1.00" in text(ada.get("/players/ada/"))


@pytest.mark.parametrize(
    ("query", "shown"),
    [("", [4, 3, 2, 1, 0]), ("game=mines", [4]), ("level=custom", [4, 3]), ("game=bulls&result=won", [3, 1, 0])],
)
def test_history_filters_by_game_level_and_result(ada, guest, history, query, shown):
    ada.start("mines", "expert")
    assert guest.get(f"/players/ada/?{query}").context["page"].rows == [history[index] for index in shown]


def test_history_is_paged_and_the_pager_keeps_the_filter(ada):
    for _ in range(26):
        ada.act(ada.start("bulls", "easy"), "give-up")
    assert 'href="?game=bulls&amp;page=2#history"' in ada.get("/players/ada/?game=bulls").text
    last = ada.get("/players/ada/?game=bulls&page=2").context["page"]
    assert (len(last.rows), last.has_next) == (1, False)


def test_the_charts_have_their_figures_as_text(db, time_machine):
    time_machine.move_to(datetime(2030, 1, 1, 12, tzinfo=UTC))
    ada = Browser.of("ada")
    for day in ([6, 8], [9], [4]):
        for guesses in day:
            ada.win(ada.start("bulls", "classic"), guesses)
        time_machine.shift(timedelta(days=1))
    page = text(ada.get("/players/ada/?show=charts"))
    assert "2030-01-01 6 7.00 2030-01-02 6 9.00 2030-01-03 4 4.00" in page
    assert "2030-01-01: 2 games 2030-01-02: 1 game 2030-01-03: 1 game" in page


def test_the_charts_are_of_the_most_played_level_or_of_the_one_chosen(ada, history):
    assert "over time · Classic" in text(ada.get("/players/ada/?show=charts"))
    assert "over time · Custom · digits: 2" in text(ada.get("/players/ada/?show=charts&level=custom"))
    assert ada.get("/players/ada/?show=more").status_code == 400


def test_games_that_count_in_no_figure_are_not_said_to_be_none(ada):
    game = ada.lose(ada.start("bulls", "easy"))
    ada.player.games.filter(pk=game.pk).update(ruling="voided")
    assert "No finished games yet" not in text(ada.get("/players/ada/"))


def test_a_player_is_found_by_their_name_or_its_start(guest, ada, bo):
    assert guest.get("/players/", {"name": " ＡＤＡ"}).url == "/players/ada/"
    assert guest.get("/players/", {"name": "\u200eAd"}).context["page"].rows == [ada.player]
    assert "No player has that name" in text(guest.get("/players/", {"name": "%"}))


def test_a_search_lists_every_match_page_by_page_with_the_whole_name_first(guest):
    names = ["Ben", *(f"Benjamin{number:02}" for number in range(29))]
    for name in reversed(names):
        User.objects.create(username=name)
    first, second = (guest.get("/players/", {"name": "ben", "page": number}) for number in (1, 2))
    assert 'href="?name=ben&amp;page=2"' in first.text
    assert [player.username for page in (first, second) for player in page.context["page"].rows] == names


def test_the_csv_opens_in_excel_in_chinese_with_a_row_for_each_finished_game(ada, history):
    ada.start("mines", "expert")
    content = ada.get("/players/ada/games.csv", headers={"Accept-Language": "zh-CN"}).content
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(content.decode("utf-8-sig").splitlines()))
    assert [(row["游戏"], row["结果"]) for row in rows[:3]] == [
        ("扫雷", "胜利"),
        ("猜数字", "胜利"),
        ("猜数字", "失败"),
    ]
    assert len(rows) == 5


def test_a_player_alone_downloads_all_their_games_without_the_secret_of_one_in_play(ada, bo, history):
    ada.start("bulls", "easy")
    games = json.loads(b"".join(ada.get("/players/ada/games.json").streaming_content))["games"]
    assert games[:5] == [ada.export(game) for game in history]
    assert (games[5]["status"], games[5]["secret"]) == ("playing", None)
    assert bo.get("/players/ada/games.json").status_code == 404


def test_the_download_has_the_players_email_address(db):
    ada = Browser.of("ada", email="ada@example.com")
    assert json.loads(b"".join(ada.get("/players/ada/games.json").streaming_content))["email"] == "ada@example.com"
