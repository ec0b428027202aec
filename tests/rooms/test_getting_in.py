import re

import pytest

from accounts.models import RateCounter
from common import addresses
from rooms import codes
from rooms.models import MOST_PLAYERS, Room
from tests.rooms.support import act, column, join, look, open_room, post, state
from tests.support import PASSWORD, Browser, alert, form_of, text


def test_a_guest_opens_a_room_from_the_home_page_and_another_joins_by_its_code(guest):
    assert all(link in guest.get("/").text for link in ('href="/rooms/"', 'action="/rooms/"'))
    room = open_room(guest, game="mines", nickname="Li  Ming")
    join(room, "米娅")
    player = {"status": "waiting", "progress": 0, "rank": None, "points": 0, "ready": False}
    assert state(guest, room) == {
        "format": 1,
        "code": room.code,
        "status": "lobby",
        "round": 0,
        "my_game": None,
        "host": "Li Ming",
        "starts_in": None,
        "ends_in": None,
        "players": [{"name": "Li Ming", **player}, {"name": "米娅", **player}],
    }
    assert room.code in text(guest.get("/rooms/"))


@pytest.mark.parametrize("path", ["/rooms/", "/challenges/"])
def test_play_together_asks_one_question_and_lists_what_is_yours(ada, bo, path):
    room, made, played = open_room(ada), ada.challenge("bulls", "easy"), bo.challenge("mines", "beginner")
    other = bo.challenge("bulls", "easy")
    ada.lose(ada.attempt(played))
    page = ada.get(path)
    links = ["/rooms/new/", "/bulls/new/?challenge=on", "/bulls/rival/"]
    assert re.findall(r'class="card choice" href="(.*?)"', page.text) == links
    links += [each.get_absolute_url() for each in (room, made, played)]
    assert [link for link in links if f'href="{link}"' not in page.text] == []
    assert other.public_id not in page.text
    assert "Minesweeper challenge Lost 1 attempt" in text(page)
    assert "Bulls & Cows challenge Made by you · 0 attempts" in text(page)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        *(("/rooms/{}/", words) for words in ("I'm ready", "Start now", "Leave the room")),
        ("/rooms/new/", "Open the room"),
        ("/daily/", "Start my attempt"),
    ],
)
def test_a_button_pressed_after_the_sign_in_has_ended_leads_to_signing_in(room, ada, bo, path, words):
    action, fields = form_of(ada.get(path.format(room.code)), words)
    ada.session.flush()
    assert "Your sign-in has ended" in text(ada.post(action, fields, follow=True))
    assert column(bo, room, "status") == {"ada": "waiting", "bo": "waiting"}


def test_a_code_has_no_look_alikes():
    assert not set(codes.ALPHABET) & set("0O1ILUVBGSZ")


@pytest.mark.parametrize(
    "typed", ["k7mpq2", "http://a.lan/rooms/K7MPQ2/", " K7M PQ2 ", "k7m-pq2", "Ｋ７Ｍ－ｐｑ２", "K7M–PQ2\u200e"]
)
def test_a_code_is_read_as_people_type_it(room, guest, typed):
    Room.objects.update(code="K7MPQ2")
    assert guest.get("/rooms/", {"code": typed}).url == "/rooms/K7MPQ2/"


@pytest.mark.parametrize("typed", ["AAAAAA", "O0O", "\0"])
def test_a_wrong_code_says_what_to_do(guest, typed):
    response = guest.get("/rooms/", {"code": typed})
    assert response.status_code == 400
    assert "Check its 6 letters and digits with the host" in alert(response)


@pytest.mark.parametrize("typed", ["k7mp-q2k7-mpq2", "K7MPQ2K7MPO"])
def test_a_cards_code_typed_as_a_rooms_leads_to_signing_in_with_it(guest, typed):
    assert guest.get("/rooms/", {"code": typed}).url == f"/card/?code={typed}"


def test_a_wrong_link_offers_the_code_form_again(guest):
    response = guest.get("/rooms/AAAAAA/screen/")
    assert (response.status_code, 'name="code" value="AAAAAA"' in response.text) == (404, True)
    assert "No room has that code" in guest.get("/rooms/AAAAAA/state.json").json()["error"]


def test_a_browser_that_guesses_codes_is_stopped_and_its_neighbours_are_not(room, guest, clock):
    for _ in range(29):
        guest.get("/rooms/AAAAAA/state.json")
    assert look(guest, room).status_code == 200
    guest.get("/rooms/", {"code": "AAAAAA"})
    assert "Too many wrong codes" in alert(look(guest, room))
    guest.get("/rooms/", {"code": "AAAAAA"})
    assert RateCounter.objects.get(key="guests-rooms:127.0.0.1").count == 30
    assert look(Browser(), room).status_code == 200
    clock.wait(minutes=10)
    assert look(guest, room).status_code == 200


def test_a_guesser_who_drops_cookies_stops_only_strangers_who_are_not_signed_in(room, bo):
    seated = join(room, "kim")
    codes.WRONG_BY_GUESTS.per_address.spend("127.0.0.1", 1999)
    Browser().get("/rooms/AAAAAA/")
    assert "Too many wrong codes" in alert(look(Browser(), room))
    assert {look(each, room).status_code for each in (seated, Browser.of("cy"), Browser(REMOTE_ADDR="10.0.0.2"))} == {
        200
    }


@pytest.mark.parametrize(
    ("nickname", "message"),
    [
        ("", "Type a nickname"),
        ("x" * 31, "up to 30 letters"),
        ("<b>", "cannot have “<”"),
        ("a\0", "cannot have “U+0000”"),
        ("a\u1160", "cannot have “U+1160”"),
        *((name, "must start with a letter or a digit") for name in ("'", "-1", "...", "\u0301")),
        *(
            (name, "Choose another nickname, or sign in")
            for name in ("cy", "ＣＹ", "c y", "cy.", "c’y", "су", "jo ann")
        ),
        *((name, "Someone in this room is already") for name in ("MIA", "m-i-a", "mi\u200ba", "computer best")),
        *((name, "Someone in this room is already") for name in ("M'ia", "Mi\u200da", "M\u02bcia")),
    ],
)
def test_a_nickname_cannot_pass_for_anyone_else(room, guest, nickname, message):
    Browser.of("cy"), Browser.of("jo_ann"), join(room, "Mia")
    response = post(guest, room, "join", nickname=nickname)
    assert (response.status_code, message in alert(response)) == (400, True)
    assert len(state(guest, room)["players"]) == 3


NAMES = [
    *("O'Neil", "D’Arcy", "'t Hart", "Ka‘iulani", "J. R. Smith, Jr.", "Anne-Marie", "Jean\u2010Luc", "Nguyễn Thị"),
    *("买买提·艾力", "ジョン・スミス", "葛\U000e0100城", "ג׳ורג׳", "བཀྲ་ཤིས", "अनुष्का"),
    *("علی\u200cرضا", "ශ්\u200dරී", "മോഹന്\u200d", "ᠨᠠᠷ\u180eᠠ"),
]


def test_the_names_that_people_have_are_taken_as_typed(room, ada):
    for name in NAMES:
        join(room, name)
    assert list(column(ada, room, "status")) == ["ada", "bo", *NAMES]


def test_a_joiner_does_not_make_another_name(room, guest):
    join(room, "علی\u200cرضا")
    assert "Someone in this room is already" in alert(post(guest, room, "join", nickname="علیرضا"))


def test_a_refusal_that_says_to_wait_is_in_a_part_that_the_page_renews(ada, bo, guest):
    def live_alerts(page):
        return re.findall(r'data-live>\s*<p class="notice error" role="alert">(.*?)</p>', page.text)

    empty, full = open_room(ada, watch_only="on"), open_room(ada, "duel")
    act(bo, full, "join")
    assert "Nobody is here to play yet" in live_alerts(post(ada, empty, "start"))[0]
    assert "Nobody is here to play yet" in live_alerts(post(ada, empty, "start", screen="on"))[0]
    assert "This room is full" in live_alerts(post(guest, full, "join", nickname="mia"))[0]
    assert live_alerts(post(guest, empty, "join", nickname="<")) == []


@pytest.mark.parametrize("username", ["Mia", "m_i_a"])
def test_an_account_named_like_a_guest_in_the_room_joins_under_a_nickname(room, ada, username):
    join(room, "Mia")
    namesake = Browser.of(username)
    assert f"already “{username}”. Choose another nickname. Your nickname" in text(look(namesake, room))
    assert f"already “{username}”" in alert(post(namesake, room, "join"))
    act(namesake, room, "join", nickname="Mia B")
    assert list(column(ada, room, "status")) == ["ada", "bo", "Mia", "Mia B"]


@pytest.mark.parametrize(("username", "shown"), [("Mia", "Cy"), ("cy", "cy")])
def test_a_guest_who_registers_takes_no_other_guests_name_into_the_room(room, ada, username, shown):
    join(room, "Mia")
    cy = join(room, "Cy")
    cy.post("/accounts/register/", {"username": username, "password1": PASSWORD, "password2": PASSWORD})
    act(cy, room, "keep")
    assert list(column(ada, room, "status")) == ["ada", "bo", "Mia", shown]
    assert room.seats.filter(player__username=username).exists()


def test_a_refused_nickname_is_still_in_its_field(room, guest):
    assert 'name="nickname" value="ada"' in post(guest, room, "join", nickname="ada").text
    assert 'name="nickname" value="ada"' in guest.post("/rooms/new/", {"game": "bulls", "nickname": "ada"}).text


def test_a_private_account_goes_by_a_nickname(room, ada):
    pupil = Browser.of("pupil", is_private=True)
    assert "Type a nickname" in alert(post(pupil, room, "join"))
    act(pupil, room, "join", nickname="mia"), act(ada, room, "start"), act(ada, room, "end")
    assert not any("pupil" in look(ada, room, part).text for part in ("", "screen/", "state.json", "results.csv"))
    assert [look(browser, room).text.count("/review/") for browser in (ada, pupil)] == [2, 3]


def test_joining_twice_takes_one_seat_and_leaving_frees_the_nickname(room, ada):
    mia = act(join(room, "mia"), room, "join", nickname="other")
    assert list(column(ada, room, "status")) == ["ada", "bo", "mia"]
    act(act(mia, room, "leave"), room, "leave")
    join(room, "mia")


def test_a_full_room_says_what_to_do(room, guest):
    for number in range(MOST_PLAYERS - 2):
        room.seats.create(guest_key=f"key{number}", name=f"guest{number}")
    assert "Ask the host to make space" in text(look(guest, room))
    assert "This room is full: it has 100 players" in alert(post(guest, room, "join", nickname="mia"))


def test_the_address_shown_works_from_other_devices_or_says_how_to_make_it(room, ada, monkeypatch):
    def pages():
        return [text(ada.get(f"/rooms/{room.code}/{part}", HTTP_HOST="127.0.0.1:8000")) for part in ("", "screen/")]

    assert all("puzzlesite serve --host 0.0.0.0" in page for page in pages())
    monkeypatch.setattr(addresses, "network_urls", lambda: ["http://192.168.1.5:8000/"])
    assert all("Go to 192.168.1.5:8000 and type" in page and "--host" not in page for page in pages())
    assert f"http://192.168.1.5:8000/rooms/{room.code}/" in pages()[0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"format": "relay"}, "Format"),
        ({"game": "chess"}, "Game"),
        ({"minutes": 61}, "60"),
        ({"format": "duel", "game": "mines"}, "A duel is played in Bulls & Cows"),
        ({"format": "duel", "level": "custom", "length": 3, "max_guesses": 9, "secret": "123"}, "each of you sets"),
        ({"game": "mines", "level": "custom", "rows": 4, "cols": 4, "mines": 14}, "mines"),
    ],
)
def test_a_room_that_cannot_be_played_is_not_opened(ada, fields, message):
    response = ada.post("/rooms/new/", fields)
    assert (response.status_code, message in alert(response), Room.objects.count()) == (400, True, 0)
