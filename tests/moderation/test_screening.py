"""Which results are held, played through the site."""

import pytest
import time_machine
from django.utils import timezone

from moderation.models import Report
from tests.moderation.support import classic_win, do, held, held_win, on_leaderboard, settle
from tests.support import text


@pytest.fixture(autouse=True)
def still_clock():
    """A game lasts just as long as the test says, however slow the machine."""
    with time_machine.travel(timezone.now(), tick=False) as clock:
        yield clock


@pytest.fixture
def play(still_clock):
    def win(browser, game, level, **pace):
        still_clock.shift(1)
        return browser.win(browser.start(game, level), **pace)

    return win


@pytest.mark.parametrize("level", ["expert", "intermediate"])
def test_an_impossible_pace_is_held_and_the_player_is_told(ada, play, level):
    game = play(ada, "mines", level, seconds={"expert": 9.999, "intermediate": 2.9}[level])
    assert held() == [game]
    assert Report.objects.get().cause == "pace"
    assert not on_leaderboard("ada", f"mines/{level}")
    page = text(ada.see(game))
    assert "held off the leaderboards" in page
    assert "personal best" not in page


@pytest.mark.parametrize(("level", "seconds"), [("expert", 25), ("intermediate", 7), ("beginner", 3)])
def test_a_run_of_world_records_is_not_held(ada, play, level, seconds):
    for _ in range(3):
        play(ada, "mines", level, seconds=seconds)
    assert held() == []


def test_instant_tiny_boards_are_held_from_the_third(ada, play):
    wins = [play(ada, "mines", "beginner", seconds=0) for _ in range(2)]
    assert held() == []
    wins.append(play(ada, "mines", "beginner", seconds=0))
    assert held() == wins


def test_a_custom_game_or_one_with_a_hint_is_never_held(ada):
    ada.win(ada.start("mines", rows=20, cols=20, mines=80), seconds=0)
    hinted = ada.start("mines", "expert")
    ada.act(hinted, "hint")
    ada.win(hinted, seconds=0)
    held_later = held_win(ada)
    assert held() == [held_later]


def test_a_guests_held_result_stays_held_when_kept(guest, ada):
    game = held_win(guest)
    guest.force_login(ada.player, "accounts.backends.PlayerBackend")
    guest.post("/games/keep/")
    assert list(ada.player.games.all()) == held() == [game]
    assert not on_leaderboard("ada", "mines/expert")


def test_an_easy_board_of_expert_size_that_a_teacher_laid_is_not_held(ada, bo):
    rows = ["*" * 30] * 2 + ["." * 30] + ["*" * 30] + ["*" * 9 + "." * 21] + ["." * 30] * 11
    attempt = bo.win(bo.attempt(ada.challenge("mines", layout="\n".join(rows))), seconds=10)
    assert (attempt.board.mine_count, attempt.board.layout.bbbv()) == (99, 31)
    assert held() == []


@pytest.mark.parametrize("level", ["easy", "classic", "five", "expert"])
def test_one_lucky_guess_is_not_held(ada, play, level):
    play(ada, "bulls", level, guesses=1)
    assert held() == []


def test_a_run_of_lucky_wins_is_held_without_the_ordinary_games_in_it(ada, play):
    lucky = [play(ada, "bulls", "classic", guesses=1) for _ in range(2)]
    ordinary = play(ada, "bulls", "classic", guesses=6)
    assert held() == []
    lucky.append(play(ada, "bulls", "classic", guesses=1))
    assert held() == lucky
    assert {report.game: report.cause for report in Report.objects.all()} == dict.fromkeys(lucky, "luck")
    assert set(ada.player.standings.values_list("best_score", flat=True)) == {ordinary.turn}


def test_accepted_results_are_not_held_again_nor_against_the_next(mod, ada, play):
    for _ in range(3):
        play(ada, "bulls", "classic", guesses=1)
    for report in Report.objects.all():
        settle(mod, report, "accept")
    play(ada, "bulls", "classic", guesses=1)
    assert held() == []


def test_a_voided_result_stays_voided_and_counts_against_the_next(mod, ada, play):
    for _ in range(2):
        do(mod, "void", play(ada, "bulls", "classic", guesses=1))
    third = play(ada, "bulls", "classic", guesses=1)
    assert held() == [third]


def test_games_with_a_hint_between_lucky_wins_count_as_the_misses_they_were(ada, play, still_clock):
    for _ in range(3):
        for _ in range(4):
            still_clock.shift(1)
            game = ada.start("bulls", "classic")
            ada.act(game, "hint")
            ada.win(game)
        play(ada, "bulls", "classic", guesses=1)
    assert held() == []


def test_the_lucky_games_that_a_guest_chose_to_keep_are_no_evidence(guest, ada, play):
    for _ in range(2):
        play(guest, "bulls", "classic", guesses=1)
    guest.force_login(ada.player, "accounts.backends.PlayerBackend")
    guest.post("/games/keep/")
    classic_win(ada, guesses=1)
    assert ada.player.games.count() == 3
    assert held() == []


def test_secrets_that_a_person_chose_are_not_judged_for_luck(ada, bo):
    for _ in range(5):
        bo.win(bo.attempt(ada.challenge("bulls", length=4, max_guesses=10, secret="1234")), guesses=1)
    assert held() == []
