import csv
import re

import pytest

from rooms.models import AWAY, COUNTDOWN, Room
from tests.rooms.support import act, column, game_of, join, look, open_room, post, solve, state
from tests.support import alert, form_of, text


@pytest.mark.parametrize("action", ["start", "end", "computer", "lock", "remove", "settings"])
def test_only_the_host_runs_the_room(room, bo, guest, action):
    assert [post(browser, room, action).status_code for browser in (bo, join(room, "mia"))] == [403, 403]
    assert "/accounts/login/" in post(guest, room, action).text
    assert (state(bo, room)["status"], Room.objects.get().locked) == ("lobby", False)


def test_a_host_who_leaves_and_returns_is_still_the_host(room, ada, bo):
    act(act(ada, room, "lock"), room, "leave")
    assert state(bo, room)["host"] == "bo"
    act(ada, room, "join")
    assert (state(bo, room)["host"], post(bo, room, "start").status_code) == ("ada", 403)


def test_a_host_who_stays_away_is_replaced_and_the_round_ends_by_itself(race, ada, bo, clock):
    clock.wait(AWAY - COUNTDOWN)
    assert state(bo, race)["host"] == "ada"
    clock.wait(minutes=10)
    assert (state(bo, race)["host"], state(bo, race)["status"]) == ("bo", "finished")
    assert "cannot be removed" in alert(post(bo, race, "remove", seat=race.seats.get(player=ada.player).pk))
    clock.start(bo, race)
    assert (state(ada, race)["host"], state(ada, race)["round"]) == ("ada", 2)


def test_a_host_may_watch_without_playing(ada, clock):
    room = open_room(ada, watch_only="on")
    assert "You are watching" in alert(post(ada, room, "ready"))
    clock.all_ready(room, join(room, "mia"), join(room, "cy"))
    assert (state(ada, room)["my_game"], column(ada, room, "status")) == (None, {"mia": "playing", "cy": "playing"})


def test_a_host_who_watches_goes_on_watching_after_changing_the_game(ada, clock):
    room = open_room(ada, watch_only="on")
    join(room, "mia")
    clock.start(act(ada, room, "settings", level="easy"), room)
    assert state(ada, room)["my_game"] is None


@pytest.mark.parametrize("ticked", [True, False])
def test_the_box_on_the_settings_page_says_whether_the_host_plays(ada, clock, ticked):
    room = open_room(ada, **{} if ticked else {"watch_only": "on"})
    join(room, "mia")
    action, fields = form_of(look(ada, room, "settings/"), "Play this next")
    fields["watch_only"] += ["on"] * ticked
    ada.post(action, fields)
    clock.start(ada, room)
    assert (state(ada, room)["my_game"] is None) == ticked


def test_the_box_for_watching_is_never_folded_away(ada):
    """A tab for another game loads a fresh form, where a lost tick must be seen."""
    folded = re.findall(r"<details.*?</details>", ada.get("/rooms/new/").text, re.DOTALL)
    assert ('name="minutes"' in str(folded), 'name="watch_only"' in str(folded)) == (True, False)


def test_a_removed_player_leaves_the_tables_and_stays_out_until_let_back(race, ada):
    rude = join(race, "rude name")
    game, seat = game_of(rude, race), race.seats.get(name="rude name").pk
    act(act(ada, race, "remove", seat=seat), race, "end")
    assert rude.export(game)["status"] == "gave_up"
    assert "rude name" not in look(ada, race, "screen/").text + look(ada, race, "results.csv").text
    assert "Ask them to let you back in" in alert(post(rude, race, "join", nickname="sorry"))
    act(ada, race, "remove", seat=seat, undo="on")
    assert "sorry" in column(act(rude, race, "join", nickname="sorry"), race, "points")


def test_the_game_changes_only_between_rounds_and_everyone_says_again_that_they_are_ready(race, ada, bo):
    assert "Change the game when it has ended" in alert(post(ada, race, "settings", level="easy"))
    act(ada, race, "end"), act(bo, race, "ready")
    act(ada, race, "settings", game="mines", level="custom", rows=8, cols=11, mines=7, minutes=3)
    assert not column(ada, race, "ready")["bo"]
    assert all(words in text(look(bo, race)) for words in ("8×11, 7 mines", "up to 3 minutes"))
    assert 'name="cols" value="11"' in look(ada, race, "settings/").text


def test_an_answer_is_never_dropped_in_silence(room, ada):
    assert post(ada, room, "settings", level="classic", secret="1234").status_code == 400
    assert ada.post("/rooms/new/", {"level": "classic", "secret": "1234"}).status_code == 400
    act(ada, room, "settings", level="custom", length=4, max_guesses=9, secret="1234")
    page = look(ada, room, "settings/")
    assert ("To keep it, enter it again" in page.text, "1234" in text(page)) == (True, False)


def test_a_button_on_the_screen_leads_back_to_the_screen(room, ada):
    assert post(ada, room, "start", screen="on").url == f"/rooms/{room.code}/screen/"


def test_the_host_downloads_every_rounds_results(race, ada, bo, clock):
    for _ in range(2):
        clock.wait(seconds=7)
        solve(bo, game_of(bo, race))
        clock.start(act(ada, race, "end"), race)
    assert list(csv.reader(look(ada, race, "results.csv").text.splitlines()))[1:] == [
        ["1", "Bulls & Cows", "Classic", "1", "bo", "Solved", "100", "1", "7.0", "2", "2"],
        ["1", "Bulls & Cows", "Classic", "2", "ada", "Not finished", "0", "0", "7.0", "0", "0"],
        ["2", "Bulls & Cows", "Classic", "1", "bo", "Solved", "100", "1", "7.0", "2", "4"],
        ["2", "Bulls & Cows", "Classic", "2", "ada", "Not finished", "0", "0", "7.0", "0", "0"],
    ]
    assert look(bo, race, "results.csv").status_code == 403


@pytest.mark.parametrize("room_format", ["race", "duel"])
def test_the_main_button_copies_the_link_until_someone_has_come(ada, bo, room_format):
    def main_buttons():
        return re.findall(r'class="button primary"[^>]*>\s*([^<]*?)\s*<', look(ada, room).text)

    room = open_room(ada, room_format)
    assert main_buttons() == ["Copy"]
    act(bo, room, "join")
    assert main_buttons() == ["I'm ready"]
