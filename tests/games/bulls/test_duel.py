import pytest

from accounts.models import User
from games.bulls.duel.format import STALL
from games.models import GameSession
from players.stats import stats_of
from rooms.models import COUNTDOWN
from tests.rooms.support import act, column, game_of, join, look, miss, open_room, post, solve, state
from tests.support import Browser, alert, text


@pytest.fixture
def room(ada, bo, clock):
    room = open_room(ada, "duel")
    act(bo, room, "join")
    return room


@pytest.fixture
def games(room, ada, bo, clock):
    """ada's game and bo's."""
    act(ada, room, "ready", secret="０９ ８７"), act(bo, room, "ready", secret="5678")
    clock.wait(COUNTDOWN)
    return game_of(ada, room), game_of(bo, room)


def result(browser, room):
    assert state(browser, room)["status"] == "finished"
    return [(player["status"], player["rank"], player["points"]) for player in state(browser, room)["players"]]


def test_each_guesses_the_secret_that_the_other_set(games):
    assert [game.code.secret for game in games] == ["5678", "0987"]


def test_a_secret_that_breaks_the_rules_is_refused_and_an_empty_one_is_drawn(room, ada, bo, clock):
    assert "The digit 1 is repeated" in alert(post(ada, room, "ready", secret="1123"))
    assert "starts when both" in alert(post(ada, room, "start"))
    clock.all_ready(room, ada, bo)
    assert len(set(game_of(ada, room).code.secret)) == 4


def test_a_third_player_is_told_that_the_room_is_full(room, guest):
    assert "it has 2 players" in alert(post(guest, room, "join", nickname="mia"))


def test_a_duel_stays_one_of_two_when_a_banned_player_comes_back(room, ada, bo, clock):
    User.objects.filter(username="bo").update(is_active=False)
    mia = join(room, "mia")
    User.objects.filter(username="bo").update(is_active=True)
    clock.all_ready(room, ada, bo, mia)
    act(ada, room, "end")
    assert column(ada, room, "rank") == {"ada": 2, "bo": 1, "mia": None}


def test_both_sheets_are_shown_and_neither_secret(ada, bo, clock):
    """The secrets are long, because the pages hold a checksum in which any four digits can turn up."""
    room = open_room(ada, "duel", level="expert")
    act(bo, room, "join")
    act(ada, room, "ready", secret="098765"), act(bo, room, "ready", secret="567834")
    clock.wait(COUNTDOWN)
    games = game_of(ada, room), game_of(bo, room)
    ada.move(games[0], guess="125690"), bo.move(games[1], guess="349012")
    assert "349012 0A 2B" in text(ada.see(games[0]))
    assert all(guess in look(bo, room, "screen/").text for guess in ("1 2 5 6 9 0", "3 4 9 0 1 2"))
    pages = [look(ada, room, part) for part in ("", "screen/", "panel/", "live.json")] + [ada.see(games[0])]
    assert not any(secret in page.text for page in pages for secret in ("567834", "5 6 7 8 3 4"))


def test_nobody_gets_two_guesses_ahead(games, ada, bo):
    miss(ada, games[0])
    assert "one guess ahead" in alert(miss(ada, games[0]))
    assert [miss(bo, games[1]).status_code for _ in range(3)] == [302, 302, 400]


def test_whoever_is_behind_gets_the_same_number_of_guesses_and_may_draw(room, games, ada, bo):
    solve(ada, games[0])
    assert state(bo, room)["status"] == "playing"
    solve(bo, games[1])
    assert result(ada, room) == [("won", 1, 1), ("won", 1, 1)]
    assert "It's a draw." in text(look(ada, room))


@pytest.mark.parametrize("ada_first", [True, False])
def test_fewer_guesses_win_whoever_is_quicker(room, games, ada, bo, ada_first):
    moves = [lambda: solve(ada, games[0]), lambda: miss(bo, games[1])]
    for move in moves if ada_first else reversed(moves):
        move()
    solve(bo, games[1])
    assert games[1].turn == 1
    assert result(ada, room) == [("won", 1, 2), ("lost", 2, 0)]
    assert bo.export(games[1])["secret"] == "0987"


def test_two_who_run_out_of_guesses_draw(ada, bo, clock):
    room = open_room(ada, "duel", level="custom", length=3, max_guesses=1)
    clock.all_ready(room, ada, act(bo, room, "join"))
    miss(ada, game_of(ada, room)), miss(bo, game_of(bo, room))
    assert result(ada, room) == [("lost", 1, 1), ("lost", 1, 1)]


def test_a_player_who_stalls_forfeits_after_the_stated_time(room, games, ada, bo, clock):
    clock.wait(minutes=2)
    miss(ada, games[0])
    clock.wait(STALL, seconds=-1)
    assert state(ada, room)["ends_in"] == 1000
    clock.wait(seconds=1)
    solve(bo, games[1])
    assert result(ada, room) == [("stopped", 1, 2), ("stalled", 2, 0)]
    assert "waiting for 3 minutes loses" in text(look(ada, room))


def test_two_who_stall_get_nothing(room, games, ada, clock):
    clock.wait(STALL)
    assert result(ada, room) == [("stalled", 1, 0), ("stalled", 1, 0)]
    assert "Nobody won" in text(look(ada, room))


@pytest.mark.parametrize("action", ["leave", "end"])
def test_a_host_cannot_escape_a_loss(room, games, ada, bo, action):
    assert "cannot remove your opponent" in alert(post(ada, room, "remove", seat=room.seats.get(player=bo.player).pk))
    act(ada, room, action)
    assert column(bo, room, "points") == {"ada": 0, "bo": 2}


def test_a_host_cannot_win_by_ending_before_the_opponents_last_guess(room, games, ada):
    solve(ada, games[0])
    act(ada, room, "end")
    assert column(ada, room, "points") == {"ada": 1, "bo": 1}


@pytest.mark.parametrize("level", ["easy", "hard", "best"])
def test_the_computer_answers_each_guess_with_one_until_it_wins(ada, clock, level):
    room = open_room(ada, "duel", level="custom", length=4, max_guesses=99, leading_zero="on")
    act(act(act(ada, room, "computer", level=level), room, "computer", level=level), room, "ready", secret="4071")
    clock.wait(COUNTDOWN)
    game, theirs = game_of(ada, room), GameSession.objects.get(player=None)
    while state(ada, room)["status"] == "playing":
        assert miss(ada, game).status_code == 302
    guesses = [clue["guess"] for clue in ada.export(theirs)["guesses"]]
    assert (guesses[-1], len(guesses)) == ("4071", game.turn)
    assert f"Computer ({level}) wins!" in text(look(ada, room))
    assert all(f"Computer ({level}) · Won" in text(Browser().see(theirs, part)) for part in ("", "review/"))
    assert state(act(ada, room, "ready"), room)["status"] == "countdown"


def test_the_computer_takes_only_a_free_seat_and_gives_it_up(room, ada, bo):
    assert "All the seats are taken" in alert(post(ada, room, "computer"))
    act(bo, room, "leave"), act(ada, room, "computer", level="easy"), act(ada, room, "computer")
    assert list(column(ada, room, "ready")) == ["ada", "Computer (best)"]
    act(ada, room, "remove", seat=room.seats.get(computer="best").pk)
    act(bo, room, "join")


def test_the_computer_does_not_lose_for_a_server_that_stopped_before_its_guess(ada, clock):
    room = open_room(ada, "duel", level="expert")
    clock.all_ready(room, act(ada, room, "computer", level="easy"))
    miss(ada, game_of(ada, room))
    clock.wait(STALL)
    assert column(ada, room, "status") == {"ada": "playing", "Computer (easy)": "playing"}


@pytest.mark.parametrize("guesses", [0, 1])
def test_a_player_who_stalls_against_the_computer_loses_to_it(ada, clock, guesses):
    room = open_room(ada, "duel", level="expert")
    clock.all_ready(room, act(ada, room, "computer", level="easy"))
    for _ in range(guesses):
        miss(ada, game_of(ada, room)), look(ada, room)
    clock.wait(STALL)
    assert result(ada, room) == [("stalled", 2, 0), ("stopped", 1, 2)]


def test_a_win_by_forfeit_is_in_history_and_is_no_loss_in_the_players_table(room, games, ada, bo):
    bo.act(games[1], "give-up")
    assert result(ada, room)[0] == ("stopped", 1, 2)
    assert games[0].get_absolute_url() in ada.get("/players/ada/").text
    assert stats_of(ada.player)["bulls"] == []
    pages = look(ada, room), look(ada, room, "results.csv"), ada.see(games[0])
    assert all(b"Won: the opponent stopped" in page.getvalue() for page in pages)


def test_a_host_is_asked_for_a_secret_only_once_there_is_an_opponent(ada):
    room = open_room(ada, "duel")
    assert "Waiting for an opponent" in text(look(ada, room))
    assert 'name="secret"' not in look(ada, room).text + look(ada, room, "settings/").text
    assert 'name="secret"' in look(act(ada, room, "computer"), room).text
