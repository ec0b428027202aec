"""What becomes of rooms, their games and their players."""

import json

import pytest

from accounts.models import User
from games.models import GameSession
from moderation.models import LogEntry
from moderation.users import appoint, ban
from puzzlesite.housekeeping import clear_old
from rooms.models import AWAY, KEPT, Room
from tests.rooms.support import act, column, game_of, join, look, open_room, post, solve, state
from tests.support import PASSWORD, Browser, alert, text


@pytest.fixture
def played(race, ada, bo):
    """ada has won its first round."""
    solve(ada, game_of(ada, race))
    act(ada, race, "end")
    return race


def test_a_games_page_names_the_winner_and_offers_a_rematch(played, bo):
    page = bo.see(game_of(bo, played))
    assert all(words in text(page) for words in ("ada wins!", "Rematch"))
    assert f'action="/rooms/{played.code}/ready/"' in page.text


def test_a_game_is_in_history_but_gives_strangers_no_way_into_its_room(played, ada, guest):
    game = game_of(ada, played)
    pages = [guest.get("/players/ada/"), guest.see(game), guest.see(game, "review/"), guest.see(game, "room/")]
    assert game.public_id in pages[0].text
    assert not any(played.code in page.text for page in pages)
    assert (pages[-1].status_code, ada.see(game, "room/").url) == (404, played.get_absolute_url())


def test_a_players_page_shows_their_record_against_the_viewer_even_when_the_room_is_gone(played, ada, bo, clock):
    for _ in range(2):
        clock.start(ada, played)
        act(ada, played, "end")
    Room.objects.all().delete()
    assert "You against bo in races and duels: 1 won, 2 drawn, 0 lost." in text(ada.get("/players/bo/"))
    assert "0 won, 2 drawn, 1 lost" in text(bo.get("/players/ada/"))
    assert not any("You against" in text(each.get("/players/ada/")) for each in (ada, Browser(), Browser.of("cy")))


def test_old_rooms_are_cleared_and_their_games_stay(race, ada, clock):
    game = game_of(ada, race)
    clock.wait(hours=1)
    assert (clear_old()["old rooms"], GameSession.objects.in_play().count()) == (0, 0)
    clock.wait(KEPT, seconds=1)
    assert clear_old()["old rooms"] == 1
    assert [Browser().see(game, part).status_code for part in ("", "review/", "export.json")] == [200] * 3


def test_a_guest_who_registers_keeps_the_seat_and_its_points(race, ada):
    mia = join(race, "little mia")
    solve(mia, game_of(mia, race))
    act(ada, race, "end")
    mia.post("/accounts/register/", {"username": "mia", "password1": PASSWORD, "password2": PASSWORD})
    assert state(mia, race)["my_game"]
    game = game_of(mia, race)
    mia.post("/games/keep/", {"choosing": "on", "game": game.public_id})
    assert column(ada, race, "points") == {"ada": 0, "bo": 0, "mia": 3}


@pytest.mark.parametrize(("answer", "names"), [({}, ["ada", "bo", "cy"]), ({"not_me": "on"}, ["ada", "bo"])])
def test_whoever_signs_in_after_a_guest_is_asked_whose_seat_it_is(room, ada, answer, names):
    computer = join(room, "mia")
    computer.post("/accounts/register/", {"username": "cy", "password1": PASSWORD, "password2": PASSWORD})
    assert "as the guest mia . Was that you?" in text(look(computer, room))
    act(act(computer, room, "keep", **answer), room, "keep", **answer)
    assert list(column(ada, room, "points")) == names
    assert "Was that you?" not in text(look(computer, room))


def test_a_guest_who_signs_in_during_a_round_and_keeps_the_seat_can_finish_on_another_device(race):
    cy, computer = Browser.of("cy"), join(race, "mia")
    computer.force_login(cy.player)
    act(computer, race, "keep")
    solve(cy, game_of(cy, race))
    assert column(cy, race, "status")["cy"] == "won"


def test_someone_who_disowns_a_seat_in_a_locked_room_is_not_sent_to_its_door(room, ada):
    computer = join(room, "mia")
    act(ada, room, "lock")
    computer.force_login(Browser.of("cy").player)
    assert post(computer, room, "keep", not_me="on").url == "/rooms/"


def test_a_player_with_a_seat_does_not_keep_an_earlier_guest_of_that_computer_in_the_game(room, ada, bo, clock):
    computer = join(room, "mia")
    computer.force_login(bo.player)
    clock.wait(AWAY, seconds=1)
    clock.all_ready(room, computer, ada)
    assert column(ada, room, "status") == {"ada": "playing", "bo": "playing", "mia": "waiting"}


def test_the_next_person_at_the_computer_does_not_get_the_seat(race, bo):
    bo.post("/accounts/logout/")
    assert state(bo, race)["my_game"] is None


def test_a_guest_who_says_that_was_not_me_gets_a_seat_of_their_own(race):
    computer = join(race, "mia")
    computer.post("/games/forget/", {"game": game_of(computer, race).public_id})
    statuses = column(act(computer, race, "join", nickname="cy"), race, "status")
    assert (statuses["mia"], statuses["cy"]) == ("gave_up", "playing")


@pytest.mark.parametrize("room_format", ["race", "duel"])
def test_an_account_deleted_in_mid_round_leaves_no_name_and_holds_nobody_up(ada, bo, clock, room_format):
    room = open_room(ada, room_format)
    clock.all_ready(room, ada, act(bo, room, "join"))
    game = game_of(bo, room)
    ada.player.delete()
    solve(bo, game)
    assert column(bo, room, "rank") == {"A former player": 2, "bo": 1}
    assert state(bo, room)["host"] == "bo"
    assert not any("ada" in text(look(bo, room, part)).split() for part in ("", "screen/"))


@pytest.mark.parametrize("room_format", ["race", "duel"])
def test_a_player_banned_in_mid_round_holds_nobody_up(ada, bo, clock, room_format):
    room = open_room(ada, room_format)
    clock.all_ready(room, ada, act(bo, room, "join"))
    solve(bo, game_of(bo, room))
    ban(moderator=User.objects.create_superuser("root"), player=ada.player, reason="Rude")
    assert column(bo, room, "status") == {"A former player": "gave_up", "bo": "won"}
    assert state(bo, room)["status"] == "finished"
    assert "You are the host for now" in text(look(bo, room))


def test_a_deleted_player_shows_as_having_given_up_while_the_race_goes_on(race, ada, bo):
    ada.player.delete()
    assert column(bo, race, "status") == {"A former player": "gave_up", "bo": "playing"}


def test_a_headline_counts_the_players_where_many_are_level(race, ada):
    for name in "cy", "di", "ed", "flo":
        player = join(race, name)
        game = game_of(player, race)
        player.move(game, guess=game.code.secret[::-1])
    act(ada, race, "end")
    assert "Nobody solved it. 4 players got furthest." in text(look(ada, race))


def test_a_banned_players_name_is_not_shown(played, ada, bo):
    User.objects.filter(username="ada").update(is_active=False)
    assert "A former player wins!" in text(look(bo, played))


def test_a_players_download_has_their_rooms(played, ada):
    document = json.loads(b"".join(ada.get("/players/ada/games.json").streaming_content))
    assert document["rooms"] == [{"code": played.code, "room_name": "", "format": "race", "name": "ada", "points": 2}]
    assert document["room_ranks"] == [{"game": game_of(ada, played).public_id, "rank": 1}]


def test_a_moderator_closes_a_room(race, ada, bo):
    moderator, game = Browser.of("mod"), game_of(bo, race)
    appoint(moderator=User.objects.create_superuser("root"), player=moderator.player)
    page = f"/admin/rooms/room/{race.pk}/"
    assert page in moderator.get("/admin/rooms/room/", {"q": f"http://a.example/rooms/{race.code}/screen/"}).text
    User.objects.filter(username="ada").update(is_active=False)
    assert "ada, bo" in text(moderator.get(f"{page}change/"))
    User.objects.update(is_active=True)
    bo.post(f"{page}close/", {"reason": "Because"})
    assert state(bo, race)["status"] == "playing"
    moderator.post(f"{page}close/", {"reason": "Rude names"})
    assert "A moderator has closed this room" in alert(look(ada, race))
    assert bo.export(game)["status"] == "gave_up"
    assert LogEntry.objects.filter(action="Room closed", player=ada.player).exists()


def test_the_csv_and_the_admin_name_a_stopped_game_as_its_page_does(race, ada, bo):
    game, moderator = game_of(bo, race), Browser.of("root", is_staff=True, is_superuser=True)
    act(ada, race, "end")
    page = moderator.get(f"/admin/games/gamesession/{game.pk}/change/").text
    assert "Round ended" in page
    assert f"/games/{game.public_id}/room/" not in page  # which is for those who were there
    assert "Round ended" in bo.get("/players/bo/games.csv").getvalue().decode()
