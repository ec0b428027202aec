from datetime import UTC, datetime, timedelta

import pytest

from games.models import GameSession
from leaderboard.models import ALL_TIME, Standing
from tests.support import Browser, alert, form_of, sign_in, text


@pytest.fixture(autouse=True)
def _sunday_night(time_machine):
    time_machine.move_to(datetime(2030, 1, 6, 23, 0, tzinfo=UTC), tick=False)


def board(browser, query="", level="bulls/classic"):
    page = text(browser.get(f"/leaderboard/{level}/?{query}"))
    return "" if "No ranked results yet" in page else page.partition("Rank Player ")[2]


def classic(browser, *results):
    for guesses in results:
        game = browser.start("bulls", "classic")
        browser.win(game, guesses) if guesses else browser.act(game, "give-up")


def test_best_lists_each_player_once_by_guesses_then_time_and_equals_share_a_rank(guest):
    for name, wins in {"a": [(6, 10), (5, 90)], "b": [(5, 30)], "c": [(5, 30)], "d": [(4, 500)]}.items():
        browser = Browser.of(name)
        for guesses, seconds in wins:
            browser.win(browser.start("bulls", "classic"), guesses, seconds)
    assert board(guest) == "Guesses Time 1 d 4 500.000 s 2 b 5 30.000 s 2 c 5 30.000 s 4 a 5 90.000 s"


def test_rate_starts_at_ten_games_and_more_wins_break_a_tie(guest, ada, bo):
    classic(ada, *[5, None] * 4, 5)
    classic(bo, *[5, None] * 6)
    assert board(guest, "by=rate") == "Success rate Won / played 1 bo 50% 6 / 12"
    classic(ada, None)
    assert board(guest, "by=rate").endswith("1 bo 50% 6 / 12 2 ada 50% 5 / 10")


def test_average_starts_at_five_wins_and_counts_a_loss_as_eleven(guest, ada):
    classic(ada, 5, 5, 5, 5, None)
    assert board(guest, "by=average") == ""
    classic(ada, 5)
    assert board(guest, "by=average").endswith("1 ada 6.00 5 / 6")


def test_the_minesweeper_average_is_of_wins_alone_and_no_guess_is_a_level_of_its_own(guest, ada):
    for seconds in (10, 20, 30, 40, 50):
        ada.win(ada.start("mines", "beginner"), seconds=seconds)
    ada.lose(ada.start("mines", "beginner"))
    assert board(guest, "by=average", "mines/beginner").endswith("1 ada 30.000 s 5 / 6")
    assert board(guest, "no_guess=on", "mines/beginner") == ""


def test_a_game_belongs_to_the_week_in_which_it_ended(guest, ada, bo, time_machine):
    classic(ada, 4)
    overnight = bo.start("bulls", "classic")
    time_machine.shift(timedelta(hours=2))
    bo.win(overnight, guesses=6, seconds=0)
    assert board(guest, "period=week") == "Guesses Time 1 bo 6 2:00:00"
    assert "1 ada" in board(guest)


def test_a_hinted_win_counts_as_played_but_not_as_won(guest, ada):
    game = ada.start("bulls", "classic")
    ada.act(game, "hint")
    ada.win(game)
    assert board(guest) == ""
    assert Standing.objects.values_list("played", "won").get(period=ALL_TIME) == (1, 0)


def test_games_begun_as_a_guest_count_on_best_only(guest, ada):
    classic(guest, *[5] * 10)
    sign_in(guest)
    guest.post("/games/keep/")
    assert "1 ada you 5" in board(guest)
    assert (board(guest, "by=rate"), board(guest, "by=average")) == ("", "")


def test_ranks_hold_across_pages_and_the_viewers_own_is_always_shown(db):
    for number in range(28):
        last = Browser.of(f"p{number}")
        last.win(last.start("bulls", "classic"), seconds=min(number, 23) + (number == 27))
    first_page = text(last.get("/leaderboard/"))
    assert "Your rank: 28" in first_page
    assert "24 p24 5 23.000 s 28 p27 you 5 24.000 s" in first_page
    ranks = [place.rank for place in last.get("/leaderboard/?page=2").context["table"].places]
    assert ranks == [24, 24, 28]


def test_each_switch_turns_its_own_filter_on_or_off_and_goes_to_the_first_page(guest):
    switches = guest.get("/leaderboard/mines/expert/?no_guess=on&page=2").context["switches"]
    assert switches == [
        ("No-guess", True, "?"),
        ("No flags", False, "?no_guess=on&no_flags=on"),
        ("This week", False, "?no_guess=on&period=week"),
    ]


def test_an_empty_board_is_still_a_table(guest):
    assert "<table" in guest.get("/leaderboard/mines/expert/").text


def test_a_board_that_does_not_exist_says_so(guest):
    assert guest.get("/leaderboard/bulls/custom/").status_code == 404
    assert alert(guest.get("/leaderboard/?by=speed")).startswith("Rank by:")


def test_speed_and_no_flag_boards_link_to_their_games(ada, bo):
    flagged = bo.start("mines", "beginner")
    bo.click(flagged, "4,4", "4,4", action="flag")
    games = [ada.win(ada.start("mines", "beginner")), bo.win(flagged)]
    for query, expected in {
        "": [1, 1],
        "by=speed": [1, 1],
        "no_flags=on": [1, 0],
        "by=speed&no_flags=on": [1, 0],
    }.items():
        page = ada.get(f"/leaderboard/mines/beginner/?{query}").text
        assert [page.count(f'href="{game.get_absolute_url()}"') for game in games] == expected
    assert "every style" in ada.get("/leaderboard/mines/beginner/?by=rate&no_flags=on").text
    assert ada.get("/leaderboard/bulls/classic/?by=speed").status_code == 400


def test_the_main_button_starts_the_level_that_is_shown_and_asks_before_giving_up_a_game(ada):
    path = "/leaderboard/mines/beginner/?no_guess=on"
    game = ada.reach(GameSession, *form_of(ada.get(path), "button primary"))
    assert game.level == "beginner-no-guess"
    ada.click(game, "4,4", action="flag")
    assert "You have a game open at this level" in alert(ada.post(*form_of(ada.get(path), "button primary")))
