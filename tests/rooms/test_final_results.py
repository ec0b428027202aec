"""A finished round changes only when a moderator voids or restores one of its games."""

import csv
import json

import pytest

from accounts.models import User
from moderation.rulings import accept, delete_game, void
from moderation.users import ban
from rooms.models import Room
from tests.rooms.support import act, column, game_of, join, look, miss, open_room, solve, state
from tests.support import text


@pytest.fixture
def root(db):
    return User.objects.create_superuser("root")


def table(browser, room):
    return [(player["rank"], player["points"]) for player in state(browser, room)["players"]]


def download(browser, room):
    """The rank, the result and the points of each row."""
    return [(row[3], row[5], row[9]) for row in csv.reader(look(browser, room, "results.csv").text.splitlines()[1:])]


WAYS_TO_GO = {
    "removed": lambda ada, bo, room, root: act(ada, room, "remove", seat=room.seats.get(player=bo.player).pk),
    "left": lambda ada, bo, room, root: act(bo, room, "leave"),
    "banned": lambda ada, bo, room, root: ban(moderator=root, player=bo.player, reason="Rude"),
    "deleted": lambda ada, bo, room, root: bo.player.delete(),
    "game deleted": lambda ada, bo, room, root: delete_game(moderator=root, game=game_of(bo, room), reason="Asked"),
}


@pytest.mark.parametrize("way", WAYS_TO_GO)
@pytest.mark.parametrize(("room_format", "headline"), [("duel", "It's a draw."), ("race", "share the win!")])
def test_a_draw_stays_a_draw_when_the_opponent_goes(ada, bo, root, clock, way, room_format, headline):
    room = open_room(ada, room_format)
    clock.all_ready(room, ada, act(bo, room, "join"))
    game = game_of(ada, room)
    solve(ada, game), solve(bo, game_of(bo, room))
    before = table(ada, room), download(ada, room)
    WAYS_TO_GO[way](ada, bo, room, root)
    assert (table(ada, room), download(ada, room)) == before
    assert all(headline in text(page) for page in (look(ada, room), look(ada, room, "screen/"), ada.see(game)))


def test_a_winner_who_is_removed_keeps_first_place_but_not_their_name_on_the_screen(race, ada):
    rude = join(race, "rude name")
    solve(rude, game_of(rude, race))
    act(act(ada, race, "end"), race, "remove", seat=race.seats.get(name="rude name").pk)
    assert "A former player wins!" in text(look(ada, race, "screen/"))
    assert not any(
        "rude name" in look(ada, race, part).text for part in ("screen/", "state.json", "live.json", "results.csv")
    )


@pytest.fixture
def games(race, ada, bo):
    """ada solves it first, bo solves it second, and mia does not move."""
    join(race, "mia")
    games = game_of(ada, race), game_of(bo, race)
    solve(ada, games[0]), miss(bo, games[1]), solve(bo, games[1])
    return games


@pytest.mark.parametrize("during_the_round", [False, True])
def test_a_voided_game_comes_last_with_no_points_until_it_is_restored(race, games, ada, root, during_the_round):
    steps = [lambda: act(ada, race, "end"), lambda: void(moderator=root, game=games[0], reason="A solver")]
    for step in reversed(steps) if during_the_round else steps:
        step()
    assert table(ada, race) == [(3, 0), (1, 3), (2, 1)]
    assert download(ada, race) == [("1", "Solved", "3"), ("2", "Not finished", "1"), ("3", "Voided", "0")]
    screen = look(ada, race, "screen/")
    assert ("bo wins!" in text(screen), "Voided" in text(screen), screen.text.count('class="place-')) == (True, True, 1)
    accept(moderator=root, game=games[0], reason="A mistake")
    assert table(ada, race) == [(1, 3), (2, 2), (3, 0)]


def test_a_void_in_an_earlier_round_changes_the_total(race, games, ada, root, clock):
    clock.start(act(ada, race, "end"), race)
    void(moderator=root, game=games[0], reason="A solver")
    assert column(ada, race, "points") == {"ada": 0, "bo": 3, "mia": 1}


def test_open_pages_are_told_of_a_void(race, games, ada, bo, root):
    act(ada, race, "end")
    stage = look(bo, race, "live.json").json()["stage"]
    void(moderator=root, game=games[0], reason="A solver")
    assert look(bo, race, "live.json").json()["stage"] != stage


def test_a_void_outlasts_the_deletion_of_its_game(race, games, ada, root):
    act(ada, race, "end")
    void(moderator=root, game=games[0], reason="A solver")
    delete_game(moderator=root, game=games[0], reason="A solver")
    void(moderator=root, game=games[1], reason="Another")
    assert table(ada, race) == [(2, 0), (2, 0), (1, 2)]


def test_a_voided_duel_goes_to_the_opponent(ada, bo, root, clock):
    room = open_room(ada, "duel")
    clock.all_ready(room, ada, act(bo, room, "join"))
    game = game_of(ada, room)
    solve(ada, game), miss(bo, game_of(bo, room))
    assert table(ada, room) == [(1, 2), (2, 0)]
    void(moderator=root, game=game, reason="A solver")
    assert download(ada, room) == [("1", "Not solved", "2"), ("2", "Voided", "0")]
    accept(moderator=root, game=game, reason="A mistake")
    assert table(ada, room) == [(1, 2), (2, 0)]


def test_records_follow_a_void_after_the_room_has_been_cleared(race, games, ada, bo, root):
    def ranks():
        documents = (json.loads(each.get(f"/players/{each.player}/games.json").getvalue()) for each in (ada, bo))
        return [document["room_ranks"][0]["rank"] for document in documents]

    act(ada, race, "end")
    Room.objects.all().delete()
    void(moderator=root, game=games[0], reason="A solver")
    assert ("0 won, 0 drawn, 1 lost" in text(ada.get("/players/bo/")), ranks()) == (True, [None, 1])
    accept(moderator=root, game=games[0], reason="A mistake")
    assert ("1 won, 0 drawn, 0 lost" in text(ada.get("/players/bo/")), ranks()) == (True, [1, 2])


@pytest.mark.parametrize("way", ["removed", "banned", "deleted"])
def test_other_players_open_pages_are_told_when_a_name_must_go(race, ada, bo, root, way):
    mia = join(race, "mia")
    solve(bo, game_of(bo, race))
    act(ada, race, "end")
    stage = look(mia, race, "live.json").json()["stage"]
    WAYS_TO_GO[way](ada, bo, race, root)
    assert look(mia, race, "live.json").json()["stage"] != stage
