"""A private account, that belongs to no class."""

import pytest
from django.core.exceptions import ValidationError

from games.models import GameSession
from moderation import users
from tests.support import Browser, text

NAME = "little-kid"  # A few plain letters would now and then turn up in a random id or token.


@pytest.fixture
def kid(db):
    return Browser.of(NAME, is_private=True)


def test_its_page_download_and_games_are_for_itself_and_moderators(kid, ada, guest):
    game = kid.win(kid.start("bulls", "classic"))
    urls = [f"/players/{NAME}/", f"/players/{NAME}/games.csv"]
    urls += [game.get_absolute_url() + part for part in ("", "export.json", "review/", "review.json")]
    for browser, status in ((kid, 200), (Browser.of("mod", is_staff=True), 200), (ada, 404), (guest, 404)):
        assert [browser.get(url).status_code for url in urls] == [status] * len(urls)
    assert ada.get(f"{game.get_absolute_url()}report/").status_code == 404


def test_it_is_in_no_search_or_leaderboard_and_takes_no_rank(kid, ada):
    kid.win(kid.start("bulls", "classic"), guesses=4)
    ada.win(ada.start("bulls", "classic"), guesses=6)
    assert "No player has that name" in text(ada.get(f"/players/?name={NAME}"))
    board = text(ada.get("/leaderboard/bulls/classic/"))
    assert "Your rank: 1" in board
    assert NAME not in board
    assert "on no public leaderboard" in text(kid.get("/leaderboard/bulls/classic/"))


def test_a_challenge_names_it_neither_as_player_nor_as_maker(kid, ada, guest):
    challenge = ada.challenge("bulls", "easy", allow_guests="on")
    kid.win(kid.attempt(challenge))
    guest.attempt(challenge)
    assert NAME not in ada.get(challenge.get_absolute_url()).text
    sheet = ada.get(f"{challenge.get_absolute_url()}results.csv").text
    assert NAME not in sheet
    assert "(guest)" in sheet
    assert NAME not in ada.get(kid.challenge("bulls", "easy").get_absolute_url()).text


def test_it_keeps_its_streak_but_is_not_in_the_dailys_ranking(kid, guest):
    game = kid.win(kid.reach(GameSession, "/daily/bulls/"))
    assert NAME not in guest.get(game.entry.challenge.get_absolute_url()).text
    assert "1-day streak" in kid.get("/daily/").text


def test_it_cannot_be_made_a_moderator(kid):
    admin = Browser.of("admin", is_staff=True, is_superuser=True)
    with pytest.raises(ValidationError, match="cannot join the staff"):
        users.appoint(moderator=admin.player, player=kid.player)
