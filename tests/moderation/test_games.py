import pytest
from django.core.exceptions import ValidationError

from challenges.models import Challenge
from challenges.services import close_challenge
from games.models import GameSession
from leaderboard.models import Standing
from moderation.admin.base import page_url
from moderation.rulings import delete_game
from tests.moderation.support import (
    CHALLENGES,
    GAMES,
    QUEUE,
    classic_win,
    do,
    last_logged,
    listed,
    offered,
    on_leaderboard,
    report_result,
)
from tests.support import Browser, alert, text

SECRET, GUESS = "9081726", "1234567"
SEVEN_DIGITS = {"length": 7, "max_guesses": 10, "leading_zero": "on", "secret": SECRET}


def best_scores():
    return set(Standing.objects.values_list("best_score", flat=True))


def test_games_are_found_by_id_link_or_player(mod, ada, bo):
    first, second, other = classic_win(ada), classic_win(ada), classic_win(bo)
    assert listed(mod, GAMES) == [other, second, first]
    assert listed(mod, GAMES, q=first.public_id) == [first]
    assert listed(mod, GAMES, q=f"https://example.org/fun/games/{first.public_id}/review/") == [first]
    assert listed(mod, GAMES, q=" ADA ") == [second, first]
    assert listed(mod, GAMES, q="nobody") == []


def test_a_name_that_looks_like_an_id_still_finds_its_games(mod):
    game = classic_win(Browser.of("a" * 16))
    assert listed(mod, GAMES, q="a" * 16) == [game]


def test_voiding_and_restoring_move_the_leaderboard_at_once(mod, ada):
    classic_win(ada, guesses=6)
    game = classic_win(ada, guesses=4)
    do(mod, "void", game, reason="used a solver")
    game.refresh_from_db()
    assert (game.ruling, game.ruled_by, best_scores()) == ("voided", mod.player, {6})
    assert "A moderator voided this result: used a solver" in text(ada.see(game))
    assert last_logged() == ("mod", "Voided: used a solver")
    do(mod, "restore", game, reason="it was fair")
    assert best_scores() == {4}
    assert last_logged() == ("mod", "Restored: it was fair")


def test_voiding_needs_a_reason(mod, ada):
    assert do(mod, "void", classic_win(ada), reason="").status_code == 400
    assert on_leaderboard("ada")


def test_a_game_in_play_cannot_be_voided(mod, ada):
    game = ada.start("bulls", "classic")
    assert offered(mod, game) == ["delete"]
    do(mod, "void", game)
    assert GameSession.objects.get().ruling == ""


def test_deleting_a_game_recounts_its_standings(mod, ada):
    classic_win(ada, guesses=6)
    do(mod, "delete", classic_win(ada, guesses=4), reason="a test")
    assert best_scores() == {6}
    assert last_logged() == ("mod", "Deleted: a test")


def test_deleting_cannot_buy_a_second_attempt(mod, ada):
    attempt = ada.lose(ada.attempt(ada.challenge("bulls", "classic")))
    assert "Void it instead" in alert(do(mod, "delete", attempt))
    assert GameSession.objects.get() == attempt


def test_not_even_an_administrator_can_edit_or_add_a_result(root, ada):
    game = classic_win(ada)
    assert root.post(page_url(game), {"status": "lost"}).status_code == 403
    assert root.post(f"{GAMES}add/").status_code == 404
    assert GameSession.objects.get().won


def test_a_game_in_play_shows_its_guesses_and_its_secret_only_once_over(root, ada):
    game = ada.start("bulls", **SEVEN_DIGITS)
    ada.move(game, guess=GUESS)
    page = root.get(page_url(game))
    assert f"{GUESS} 0A4B" in text(page)
    assert SECRET not in page.text
    ada.act(game, "give-up")
    assert SECRET in root.get(page_url(game)).text


def test_a_board_in_play_shows_its_clicks_but_nothing_of_its_mines(root, ada):
    game = ada.start("mines", layout="..*.\n*...\n..*.")
    ada.click(game, "0,1")
    ada.click(game, "1,0", action="flag")
    page = text(root.get(page_url(game)))
    assert "1 open 1 2" in page
    assert "2 flag 2 1" in page
    assert "3BV" not in page
    ada.act(game, "give-up")
    assert "3BV" in text(root.get(page_url(game)))


def test_a_set_answer_is_sealed_to_a_moderator_until_the_close(mod, ada, bo):
    challenge = ada.challenge("bulls", **SEVEN_DIGITS)
    attempt = bo.attempt(challenge)
    for guess in (GUESS, SECRET):
        bo.move(attempt, guess=guess)
    report_result(ada, attempt)
    own = mod.attempt(challenge)
    for url in (page_url(attempt), page_url(own), page_url(challenge), QUEUE, GAMES, CHALLENGES):
        page = mod.get(url)
        assert page.status_code == 200
        assert SECRET not in page.text
        assert GUESS not in page.text
    mod.act(own, "give-up")
    assert GUESS not in mod.get(page_url(attempt)).text
    close_challenge(challenge=challenge)
    assert GUESS in mod.get(page_url(attempt)).text


def test_an_open_minesweeper_challenge_shows_neither_clicks_nor_3bv(mod, ada, bo):
    attempt = bo.win(bo.attempt(ada.challenge("mines", layout="*.*..\n.....\n*....")), seconds=0)
    report_result(ada, attempt)
    for url in (page_url(attempt), QUEUE):
        page = text(mod.get(url))
        assert "Others can still play" in page
        assert "3BV" not in page
        assert "Column" not in page


def test_an_attempt_at_an_open_challenge_is_not_deleted_though_its_puzzle_is_its_own(mod, ada, bo):
    attempt = bo.lose(bo.attempt(ada.challenge("bulls", "classic")))
    with pytest.raises(ValidationError, match="Void it instead"):
        delete_game(moderator=mod.player, game=attempt, reason="spam")


def test_a_challenge_is_found_and_its_title_cleared(mod, ada, bo):
    challenge = ada.challenge("bulls", "classic", title="Rude words")
    bo.challenge("bulls", "classic")
    assert listed(mod, CHALLENGES, q="Ada") == listed(mod, CHALLENGES, q=challenge.get_absolute_url()) == [challenge]
    do(mod, "clear", challenge, reason="abuse")
    assert "Rude words" not in bo.get(challenge.get_absolute_url()).text
    assert Challenge.objects.get(pk=challenge.pk).spec == challenge.spec
    assert last_logged() == ("mod", "Title cleared: Rude words · abuse")
