"""The record against each rival, and the rival that the site suggests."""

import json

import pytest

from accounts.models import User
from accounts.visitors import Visitor
from games.registry import GAME_TYPES
from games.services.claiming import claim_games
from moderation.rulings import accept, void
from rooms.models import RivalResult
from rooms.rivals.suggestion import suggest
from rooms.services.rooms import delete_room
from tests.rooms.rivals.support import race, record, tap
from tests.rooms.support import act, game_of, look, miss, open_room, solve, state
from tests.support import text

pytestmark = pytest.mark.usefixtures("scripted")


def beat(browser, clock, rival="easy"):
    room, game = race(browser, clock, rival)
    browser.win(game, guesses=7)
    look(browser, room)
    return room, game


def downloaded(ada):
    return json.loads(b"".join(ada.get("/players/ada/games.json").streaming_content))["rivals"]


def suggestion(browser, key="bulls"):
    rival, level = suggest(Visitor(browser.player), GAME_TYPES[key])
    return rival, level.name


def test_the_record_outlives_the_room_is_in_the_download_and_goes_with_the_account(ada, clock):
    room, game = beat(ada, clock)
    delete_room(room=room)
    assert "You: 1 won, 0 drawn, 0 lost" in text(ada.get("/bulls/rival/"))
    assert "1 won" not in text(ada.get("/mines/rival/"))
    assert downloaded(ada) == [{"game": game.public_id, "rival": "easy", "outcome": "win"}]
    ada.player.delete()
    assert not RivalResult.objects.exists()


def test_the_record_follows_a_void_and_its_undoing(ada, clock):
    root, (_room, game) = User.objects.create_superuser("root"), beat(ada, clock)
    void(moderator=root, game=game, reason="A program")
    assert record(Visitor(ada.player)) == {}
    assert downloaded(ada)[0]["outcome"] is None
    accept(moderator=root, game=game, reason="A mistake")
    assert record(Visitor(ada.player)) == {"win": 1}


def test_a_guests_record_passes_only_to_the_player_who_claims_it(guest, ada, clock):
    room, game = beat(guest, clock)
    assert record(game.owner) == {"win": 1}
    assert record(Visitor(ada.player, game.guest_key)) == record(Visitor()) == {}
    claim_games(player=ada.player, guest_key=game.guest_key)
    assert (record(Visitor(ada.player)), record(game.owner)) == ({"win": 1}, {})
    assert tap(ada, rival="easy") == room


def test_getting_further_than_a_rival_without_solving_is_a_draw(ada, clock):
    room, game = race(ada, clock, "medium")
    secret = game.code.secret
    ada.move(game, guess=secret[0] + secret[2] + secret[1])
    ada.act(game, "give-up"), look(ada, room)
    assert record(Visitor(ada.player), "medium") == {"draw": 1}


def test_a_custom_puzzle_does_not_count(ada, clock):
    room = open_room(ada, level="custom", length=1, max_guesses=10, leading_zero="on")
    clock.all_ready(room, act(ada, room, "computer"))
    solve(ada, game_of(ada, room))
    assert state(ada, room)["status"] == "finished"
    assert not RivalResult.objects.exists()


def test_a_duel_against_the_computer_counts_too(ada, clock):
    room = open_room(ada, "duel")
    clock.all_ready(room, act(ada, room, "computer", level="hard"))
    miss(ada, game := game_of(ada, room))
    ada.act(game, "give-up"), look(ada, room)
    assert record(Visitor(ada.player), "hard") == {"loss": 1}


def test_a_newcomer_is_offered_the_easiest_and_then_the_one_after_each_win(ada, clock):
    assert [suggestion(ada, key) for key in ("bulls", "mines")] == [("easy", "easy"), ("easy", "beginner")]
    beat(ada, clock)
    assert (suggestion(ada), tap(ada).rival) == (("medium", "easy"), "medium")


def test_one_lucky_game_does_not_make_a_player_strong(ada):
    ada.win(ada.start("bulls", "classic"), guesses=3)
    assert suggestion(ada) == ("medium", "classic")


@pytest.mark.parametrize(("seconds", "rival"), [(400, "easy"), (25, "hard"), (10, "expert")])
def test_a_regular_is_offered_the_rival_nearest_to_their_results(ada, clock, seconds, rival):
    for _ in range(5):
        ada.win(ada.start("mines", "beginner"), seconds=seconds)
    assert suggestion(ada, "mines") == (rival, "beginner")
