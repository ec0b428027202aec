import json
import re

import pytest

from games.bulls.models import Guess
from games.models import GameSession
from tests.support import JSON, PASSWORD, Browser, alert, form_of, sign_in, text
from tests.training.path.support import main_button
from training.ghosts.modes import COUNTDOWN

# Opening 2,0 clears the two lower rows. Then 0,0 and 0,2 and 0,4 are left, each in an area of its own.
LAYOUT = ".*.*.\n.....\n....."


def race(browser, game):
    return browser.reach(GameSession, f"/games/{game.public_id}/race/")


def post(browser, game):
    return browser.post(f"/games/{game.public_id}/race/")


def checkpoints(page):
    return json.loads(re.search(r'id="ghost-checkpoints"[^>]*>(.*?)</script>', page.text)[1])


@pytest.fixture
def sweep(clock):
    def sweep(browser, game, seconds_by_cell):
        for cell, seconds in seconds_by_cell.items():
            clock.wait(seconds=seconds)
            browser.click(game, cell)
        return game

    return sweep


@pytest.fixture
def guess(clock):
    def guess(browser, game, seconds_by_guess):
        for digits, seconds in seconds_by_guess.items():
            clock.wait(seconds=seconds)
            browser.move(game, guess=digits)
        return game

    return guess


@pytest.fixture
def begun(clock):
    def begun(browser, original):
        game = race(browser, original)
        clock.wait(COUNTDOWN)
        return game

    return begun


@pytest.fixture
def board(ada, sweep):
    return sweep(ada, ada.start("mines", layout=LAYOUT), {"2,0": 0, "0,0": 2, "0,2": 5, "0,4": 3})


@pytest.fixture
def code(ada, guess):
    return guess(ada, ada.start("bulls", length=3, max_guesses=5, secret="123"), {"456": 4, "231": 10, "123": 6})


def test_the_board_is_covered_for_the_countdown_and_then_stands_as_the_ghost_first_saw_it(bo, board, clock):
    game = race(bo, board)
    assert bo.export(game)["view"] == ["#####"] * 3
    assert "Wait for the countdown" in alert(bo.click(game, "0,0"))
    clock.wait(COUNTDOWN)
    expected = {"view": ["#####", "11211", "00000"], "mode": "practice", "layout": None, "elapsed_ms": 0}
    assert bo.export(game).items() >= expected.items()


def test_the_page_has_the_ghosts_progress_and_none_of_its_moves(bo, board, code, begun, clock):
    page = bo.see(begun(bo, board))
    assert [(at, label) for at, _progress, label in checkpoints(page)] == [
        (0, "0%"),
        (0, "76%"),
        (2000, "84%"),
        (7000, "92%"),
        (10000, "100%"),
    ]
    game = begun(bo, code)
    clock.wait(seconds=15)
    page = bo.see(game)
    assert [(at, label) for at, _progress, label in checkpoints(page)][1:] == [
        (4000, "Guess 1 · 0A0B"),
        (14000, "Guess 2 · 0A3B"),
        (20000, "Guess 3 · 3A0B"),
    ]
    assert '<span id="ghost-label" >Guess 2 · 0A3B' in page.text
    assert not re.search(r"\b(123|231|456)\b", page.text)


def test_a_move_says_how_far_the_player_has_got(bo, board, begun):
    assert bo.click(begun(bo, board), "0,0", headers=JSON).json()["progress"] == 11 / 13


def test_minesweeper_compares_by_area_whatever_the_order_and_links_both_reviews(bo, board, begun, sweep):
    game = sweep(bo, begun(bo, board), {"0,4": 7, "0,2": 0.5, "0,0": 2})
    page = bo.see(game)
    assert "You beat the ghost!" in text(page)
    assert "lost time Rows 1, columns 4–5 +4.000 s Where you won time Rows 1, columns 2–3 −4.500 s" in text(page)
    steps = re.findall(r'href="/games/(\w+)/review/\?step=(\d)"', page.text)
    assert steps == [(game.public_id, "0"), (board.public_id, "3"), (game.public_id, "1"), (board.public_id, "2")]


def test_an_area_that_one_of_them_left_unfinished_is_not_compared(bo, board, begun, sweep):
    words = text(bo.see(sweep(bo, begun(bo, board), {"0,0": 3, "0,1": 1})))
    assert "The ghost wins." in words
    assert "Rows 1, columns 1 +1.000 s" in words
    assert "won time" not in words


def test_bulls_and_cows_is_won_by_fewer_guesses_and_compared_guess_by_guess(bo, code, begun, guess):
    game = guess(bo, begun(bo, code), {"789": 30, "123": 10})
    page = bo.see(game)
    assert "You beat the ghost!" in text(page)
    assert "Where you lost time Guess 1 +26.000 s Where you won time Guess 3 −6.000 s" in text(page)
    links = re.findall(r'href="(/games/\w+/review/)#([^"]+)"', page.text)
    assert links
    for reviewed, anchor in links:
        assert f'id="{anchor}"' in bo.get(reviewed).text
    assert bo.export(game)["guesses_at_ms"] == [30_000, 40_000]


def test_the_same_result_is_a_draw(bo, code, begun, guess):
    assert "It's a draw." in text(bo.see(guess(bo, begun(bo, code), {"456": 1, "789": 1, "123": 18})))


def test_guesses_without_times_come_at_an_even_pace_and_are_not_compared(bo, code, begun, guess):
    Guess.objects.update(at_ms=None)
    game = begun(bo, code)
    assert [at for at, *_rest in checkpoints(bo.see(game))] == [0, 6666, 13333, 20000]
    assert "no times to compare" in text(bo.see(guess(bo, game, {"123": 1})))


@pytest.mark.parametrize(("game_key", "level"), [("bulls", "classic"), ("mines", "intermediate")])
def test_a_record_is_raced_from_its_leaderboard_and_the_race_ranks_nowhere(ada, bo, begun, game_key, level):
    record = ada.win(ada.start(game_key, level))
    leaderboard = f"/leaderboard/{game_key}/{level}/"
    assert f'formaction="/games/{record.public_id}/race/"' in bo.get(leaderboard).text
    game = bo.win(begun(bo, record), guesses=2, seconds=20)
    assert (game.ranked, game.personal_best) == (False, False)
    assert ">bo<" not in bo.get(leaderboard).text.partition("<main")[2]
    assert ada.see(game, "export.json").status_code == 403


def test_a_finished_game_offers_it_on_its_page_its_review_and_its_players_history(guest, board):
    for page in (guest.see(board), guest.see(board, "review/"), guest.get("/players/ada/")):
        assert f'action="/games/{board.public_id}/race/"' in page.text
    assert race(guest, board).as_guest


def test_a_game_in_play_or_with_a_hidden_answer_cannot_be_raced(ada, bo, guest):
    assert post(ada, ada.start("bulls", "classic")).status_code == 404
    attempt = bo.win(bo.attempt(ada.challenge("bulls", length=4, max_guesses=6, secret="9753")))
    assert post(bo, attempt).status_code == post(guest, attempt).status_code == 403
    assert "/race/" not in bo.see(attempt).text + guest.see(attempt).text + guest.get("/players/bo/").text


@pytest.mark.parametrize("clicks", [[], ["0,1"]])
def test_a_game_that_ended_before_it_began_is_refused(ada, clicks):
    original = ada.start("mines", layout=LAYOUT)
    ada.click(original, *clicks) if clicks else ada.act(original, "give-up")
    assert "too short to race" in text(post(ada, original))


def test_asking_twice_gives_one_race_and_a_new_race_ends_the_old(bo, board, code, clock):
    first = race(bo, board)
    assert race(bo, board) == first
    assert bo.reach(GameSession, f"/games/{board.public_id}/retry/", {"turn": 0}).mode == "retry"
    clock.wait(COUNTDOWN)
    bo.click(first, "0,0")
    second = race(bo, code)
    assert list(GameSession.objects.in_play().filter(mode="ghost")) == [second]


@pytest.mark.parametrize("fate", ["banned", "deleted"])
def test_the_ghost_goes_with_its_player_and_the_game_goes_on(ada, bo, board, begun, fate):
    game = begun(bo, board)
    if fate == "banned":
        ada.player.is_active = False
        ada.player.save()
    else:
        ada.post("/accounts/delete/", {"password": PASSWORD})
    page = bo.see(game)
    assert "The ghost has gone" in text(page)
    assert "ada" not in text(page).split()
    bo.click(game, "0,0", "0,2", "0,4")
    ending = bo.see(game)
    assert (board.public_id in ending.text, main_button(ending.text)) == (False, "New game")
    assert bo.post(*form_of(ending, 'id="again"')).url.startswith("/games/")
    assert game.won


@pytest.mark.parametrize(
    ("cells", "verdict"), [(["0,0", "0,2", "0,4"], "You beat the ghost!"), (["0,1"], "ghost wins")]
)
def test_the_verdict_heads_the_outcome_and_racing_again_is_its_main_button(bo, board, begun, cells, verdict):
    game = begun(bo, board)
    bo.click(game, *cells)
    page = bo.see(game)
    outcome = page.text.partition('id="outcome-title"')[2]
    assert outcome.index(verdict) < outcome.index('class="figures') < outcome.index("Race again")
    assert outcome.index("Race again") < outcome.index("review/")
    assert main_button(outcome) == main_button(bo.see(game, "review/").text) == "Race again"
    assert form_of(page, "Race again")[0] == f"{board.get_absolute_url()}race/"


def test_a_guest_who_signs_in_halfway_races_on_once_the_game_is_theirs(guest, board, begun):
    game = begun(guest, board)
    guest.click(game, "0,0")
    sign_in(guest)
    assert "That was me" in text(guest.see(game))
    assert guest.post("/games/keep/").url == game.get_absolute_url()
    guest.click(game, "0,2", "0,4")
    assert "You beat the ghost!" in text(guest.see(game))


def test_a_cards_ghost_is_for_those_who_may_see_the_card(ada, bo, guest, board, begun):
    game = begun(bo, board)
    ada.player.is_private = True
    ada.player.save()
    assert post(bo, board).status_code == post(guest, board).status_code == 404
    assert "The ghost has gone" in text(bo.see(game))
    assert "ghost ada" in text(ada.see(race(ada, board)))


def test_the_download_marks_it_as_a_race(bo, board):
    game = race(bo, board)
    document = json.loads(b"".join(bo.get("/players/bo/games.json").streaming_content))
    assert document["retries"] == [{"game": game.public_id, "original": board.public_id, "turn": 0, "ghost": True}]


def test_a_guests_game_is_named_as_a_guests(db, sweep):
    guest = Browser()
    original = sweep(guest, guest.start("mines", layout=LAYOUT), {"2,0": 0, "0,1": 1})
    assert "ghost A guest" in text(guest.see(race(guest, original)))
